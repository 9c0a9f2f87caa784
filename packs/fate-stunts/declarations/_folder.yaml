name: { en: Declarations (addition), ru: Бонус без жетона (дополнение) }
