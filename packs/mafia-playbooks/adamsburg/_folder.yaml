name: { en: Adamsburg, ru: Адамсбург }
