name: { en: The Enforcer, ru: Громила }
defaults:
  system:
    playbook: { en: The Enforcer, ru: Громила }
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
