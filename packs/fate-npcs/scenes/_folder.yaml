name: { en: Scenes, ru: Сцены }
defaults: { type: fateScene }
