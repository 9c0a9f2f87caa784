name: { en: The family, ru: Семья }
