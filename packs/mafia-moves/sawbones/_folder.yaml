name: { en: The Doc (addition), ru: Док (дополнение) }
defaults:
  system:
    playbook: { en: The Doc, ru: Док }
