type: Item
label: { en: "Fate: Stunts", ru: "Fate: трюки" }
defaults: { type: stunt }
