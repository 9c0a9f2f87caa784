name: { en: The Club Owner, ru: Хозяин клуба }
defaults:
  system:
    playbook: { en: The Club Owner, ru: Хозяин клуба }
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
