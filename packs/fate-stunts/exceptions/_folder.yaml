name: { en: Exceptions, ru: Особые случаи }
defaults:
  system:
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
