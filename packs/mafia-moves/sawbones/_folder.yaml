name: { en: The Doc, ru: Док }
defaults:
  system:
    playbook: { en: The Doc, ru: Док }
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
