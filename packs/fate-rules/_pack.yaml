type: JournalEntry
label: { en: "Fate: Rules", ru: "Fate: правила" }
