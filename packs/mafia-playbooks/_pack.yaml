type: Item
label: { en: "Mafia: Playbooks", ru: "Мафия: буклеты" }
defaults: { type: playbook }
