name: { en: The Cleaner (addition), ru: Чистильщик (дополнение) }
defaults:
  system:
    playbook: { en: The Cleaner, ru: Чистильщик }
