name: { en: Bonuses (addition), ru: Эквивалент жетона (дополнение) }
