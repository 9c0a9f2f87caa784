type: Actor
label: { en: "Fate: Ready Characters", ru: "Fate: готовые персонажи" }
defaults: { type: fateCharacter }
