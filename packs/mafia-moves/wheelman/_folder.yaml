name: { en: The Driver, ru: Шофёр }
defaults:
  system:
    playbook: { en: The Driver, ru: Шофёр }
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
