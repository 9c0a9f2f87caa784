type: Item
label: { en: "Mafia: Weapons and Contacts (addition)", ru: "Мафия: оружие и контакты (дополнение)" }
