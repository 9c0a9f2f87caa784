type: Item
label: { en: "Mafia: Weapons and Contacts", ru: "Мафия: оружие и контакты" }
