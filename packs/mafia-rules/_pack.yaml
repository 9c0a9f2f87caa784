type: JournalEntry
label: { en: "Mafia: Rules", ru: "Мафия: правила" }
