type: Item
label: { en: "Fate: Aspects and Consequences (addition)", ru: "Fate: аспекты и последствия (дополнение)" }
