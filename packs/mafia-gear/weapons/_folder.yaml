name: { en: Weapons, ru: Оружие }
defaults: { type: weapon }
