name: { en: The Enforcer (addition), ru: Громила (дополнение) }
defaults:
  system:
    playbook: { en: The Enforcer, ru: Громила }
