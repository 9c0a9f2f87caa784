name: { en: High concepts, ru: Концепции }
defaults:
  type: aspect
  system: { kind: concept }
