name: { en: The Ferrante family, ru: Семья Ферранте }
