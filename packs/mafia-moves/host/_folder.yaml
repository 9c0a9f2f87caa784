name: { en: The Club Owner (addition), ru: Хозяин клуба (дополнение) }
defaults:
  system:
    playbook: { en: The Club Owner, ru: Хозяин клуба }
