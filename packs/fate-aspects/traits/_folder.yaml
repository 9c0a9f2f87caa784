name: { en: Other aspects, ru: Дополнительные аспекты }
defaults:
  type: aspect
  system: { kind: character }
