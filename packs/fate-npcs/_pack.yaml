type: Actor
label: { en: "Fate: NPCs and Scenes", ru: "Fate: персонажи мастера и сцены" }
gmOnly: true
