type: Item
label: { en: "Fate: Aspects and Consequences", ru: "Fate: аспекты и последствия" }
