type: Item
label: { en: "Mafia: Playbooks (addition)", ru: "Мафия: буклеты (дополнение)" }
defaults: { type: playbook }
