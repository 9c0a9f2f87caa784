name: { en: Contacts, ru: Контакты }
defaults: { type: contact }
