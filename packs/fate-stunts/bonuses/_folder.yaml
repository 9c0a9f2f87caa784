name: { en: Bonuses, ru: Эквивалент жетона }
defaults:
  system:
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
