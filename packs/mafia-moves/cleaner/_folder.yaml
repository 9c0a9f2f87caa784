name: { en: The Cleaner, ru: Чистильщик }
defaults:
  system:
    playbook: { en: The Cleaner, ru: Чистильщик }
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
