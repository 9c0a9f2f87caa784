name: { en: Declarations, ru: Бонус без жетона }
defaults:
  system:
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
