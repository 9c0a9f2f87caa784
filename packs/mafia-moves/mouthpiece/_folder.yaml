name: { en: The Lawyer (addition), ru: Адвокат (дополнение) }
defaults:
  system:
    playbook: { en: The Lawyer, ru: Адвокат }
