name: { en: The Lawyer, ru: Адвокат }
defaults:
  system:
    playbook: { en: The Lawyer, ru: Адвокат }
    description: { en: "*This system's addition.*", ru: "*Дополнение этой системы.*" }
