name: { en: "Consequences: moderate", ru: "Последствия: средние" }
defaults:
  type: consequence
  system: { severity: moderate }
