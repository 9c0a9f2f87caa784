name: { en: Mobs, ru: Толпы }
defaults: { type: fateNpc }
