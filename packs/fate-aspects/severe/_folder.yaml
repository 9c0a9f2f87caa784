name: { en: "Consequences: severe", ru: "Последствия: тяжёлые" }
defaults:
  type: consequence
  system: { severity: severe }
