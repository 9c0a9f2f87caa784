name: { en: Troubles, ru: Проблемы }
defaults:
  type: aspect
  system: { kind: trouble }
