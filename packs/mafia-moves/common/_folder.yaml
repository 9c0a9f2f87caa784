name: { en: Open to all, ru: Общие ходы }
defaults: { type: move }
