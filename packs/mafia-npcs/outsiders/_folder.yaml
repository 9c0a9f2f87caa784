name: { en: Outsiders, ru: Чужие }
