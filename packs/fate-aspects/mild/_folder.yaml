name: { en: "Consequences: mild", ru: "Последствия: лёгкие" }
defaults:
  type: consequence
  system: { severity: mild }
