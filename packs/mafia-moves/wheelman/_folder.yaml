name: { en: The Driver (addition), ru: Шофёр (дополнение) }
defaults:
  system:
    playbook: { en: The Driver, ru: Шофёр }
