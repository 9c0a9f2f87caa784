name: { en: NPCs, ru: Персонажи мастера }
defaults: { type: fateNpc }
