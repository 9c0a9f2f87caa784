name: { en: Situations, ru: Ситуативные аспекты }
defaults:
  type: aspect
  system: { kind: situation }
