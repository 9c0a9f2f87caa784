type: Actor
label: { en: "Mafia: NPCs and the Family (addition)", ru: "Мафия: персонажи мастера и семья (дополнение)" }
gmOnly: true
