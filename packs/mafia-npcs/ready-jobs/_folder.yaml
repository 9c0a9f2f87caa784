name: { en: Jobs, ru: Дела }
