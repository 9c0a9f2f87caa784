type: Actor
label: { en: "Mafia: Ready Characters", ru: "Мафия: готовые персонажи" }
defaults: { type: mafiaCharacter }
