name: { en: Samples from the guide, ru: Примеры из руководства }
defaults: { type: stunt }
