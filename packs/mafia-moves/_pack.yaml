type: Item
label: { en: "Mafia: Moves", ru: "Мафия: ходы" }
defaults: { type: move }
