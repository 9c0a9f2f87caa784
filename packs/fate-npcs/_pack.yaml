type: Actor
label: { en: "Fate: NPCs and Scenes (addition)", ru: "Fate: персонажи мастера и сцены (дополнение)" }
gmOnly: true
