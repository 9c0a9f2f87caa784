fathers-sword:
  icon: broadsword
  name: { en: My father's notched sword, ru: Зазубренный отцовский меч }
  system:
    description:
      en: |-
        **Helps** in a fight, and with those who knew him. **Hurts** when it would be wiser to leave it behind.
      ru: |-
        **Помогает** в бою и с теми, кто знал отца. **Мешает**, когда разумнее бросить его и бежать.

faithful-hound:
  icon: sitting-dog
  name: { en: An old dog with a good nose, ru: Старый пёс с отличным нюхом }
  system:
    description:
      en: |-
        **Helps** to follow a scent or keep watch. **Hurts** when you need silence.
      ru: |-
        **Помогает** идти по следу и стеречь лагерь. **Мешает**, когда нужна тишина.

word-is-iron:
  icon: anvil
  name: { en: My word is iron, ru: Моё слово — железо }
  system:
    description:
      en: |-
        **Helps** to keep a promise against the odds. **Hurts** when you promised too quickly.
      ru: |-
        **Помогает** сдержать обещание вопреки всему. **Мешает**, когда обещание дано сгоряча.

read-about-it:
  icon: open-book
  name: { en: I read about this once, ru: Об этом было в одной книге }
  system:
    description:
      en: |-
        **Helps** to recall an obscure fact. **Hurts** when the author made it up.
      ru: |-
        **Помогает** вспомнить редкий факт. **Мешает**, когда автор всё выдумал.

gutter-born:
  icon: rat
  name: { en: Raised by the gutter, ru: Меня воспитала улица }
  system:
    description:
      en: |-
        **Helps** to find food, news and a short cut. **Hurts** at a table with three forks.
      ru: |-
        **Помогает** раздобыть еду, новости и короткую дорогу. **Мешает**, когда на столе три разные вилки.

nobody-left-behind:
  icon: three-friends
  name: { en: Nobody gets left behind, ru: Своих не бросаем }
  system:
    description:
      en: |-
        **Helps** to reach a friend in danger. **Hurts** when it is time to retreat.
      ru: |-
        **Помогает** пробиться к другу, попавшему в беду. **Мешает**, когда пора отступать.

forgettable-face:
  icon: hood
  name: { en: A face that nobody remembers, ru: "Лицо, которое не запомнить" }
  system:
    description:
      en: |-
        **Helps** to tail someone or slip away. **Hurts** when you come to claim the reward.
      ru: |-
        **Помогает** следить и уходить незаметно. **Мешает**, когда приходишь за наградой.
