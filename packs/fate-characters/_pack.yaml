type: Actor
label: { en: "Fate: Ready Characters (addition)", ru: "Fate: готовые персонажи (дополнение)" }
defaults: { type: fateCharacter }
