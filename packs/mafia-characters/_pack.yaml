type: Actor
label: { en: "Mafia: Ready Characters (addition)", ru: "Мафия: готовые персонажи (дополнение)" }
defaults: { type: mafiaCharacter }
