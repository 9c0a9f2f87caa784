type: Actor
label: { en: "Mafia: NPCs and the Family", ru: "Мафия: персонажи мастера и семья" }
gmOnly: true
