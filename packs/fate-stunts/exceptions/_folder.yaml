name: { en: Exceptions (addition), ru: Особые случаи (дополнение) }
