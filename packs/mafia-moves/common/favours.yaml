break-out:
  icon: prisoner
  name: { en: Break-Out, ru: Вызволить из тюрьмы }
  system:
    trigger:
      en: When you lead the one attempt to get someone out of the city jail
      ru: Когда ведёшь единственную попытку вытащить своего из городской тюрьмы
    roll: ask
    illegal: true
    description:
      en:
        The original rules allow one attempt; this roll for it is this system's addition. Roll the stat that your
        plan rests on. The GM then announces the result from the prisoner's sheet.
      ru:
        Исходные правила дают одну попытку, а бросок для неё — дополнение этой системы. Бросай ту характеристику,
        на которой держится план. Итог мастер объявляет с листа арестованного.
    outcomes:
      success:
        text:
          en: The cell is empty by morning. Now they need a new name.
          ru: К утру камера пуста. Теперь беглецу нужно новое имя.
      partial:
        text:
          en: They are out, but it is not clean.
          ru: Беглец на свободе, но чисто уйти не вышло.
        picks: 1
        options:
          - text:
              en: A guard gets a good look at you
              ru: Надзиратель успевает тебя разглядеть
            effects: [{ kind: heat, amount: 2 }]
          - text: { en: You catch a bullet on the wall, ru: На стене тебя достаёт пуля }
            effects: [{ kind: wounds, amount: 1 }]
          - text:
              en: Someone inside takes the blame for you
              ru: Кто-то в тюрьме берёт вину на себя
            effects: [{ kind: debt, amount: 2 }]
      miss:
        text:
          en: The sirens start too soon. There will be no second try.
          ru: Сирена взвывает слишком рано. Второй попытки не будет.

ask-a-contact:
  icon: conversation
  name: { en: Ask a Contact, ru: Обратиться к контакту }
  system:
    trigger:
      en: When you ask a contact for more than they are comfortable with
      ru: Когда просишь знакомого о том, за что ему боязно браться
    roll: stat
    stat: charisma
    description:
      en:
        The original rules let you ask a contact for a favour; this roll is this system's addition. For a small
        thing, click the contact on your sheet instead.
      ru: Просить контакт об услуге позволяют исходные правила, а бросок — дополнение этой системы. Для мелкой
        просьбы достаточно нажать на контакт на листе.
    outcomes:
      success:
        text:
          en: They do it, and do it well. A favour is a favour.
          ru: Всё будет сделано как надо. Но услуга есть услуга.
        effects: [{ kind: debt, amount: 1 }]
      partial:
        text: { en: "They agree, with a catch.", ru: "Согласие получено, но с оговоркой." }
        effects: [{ kind: debt, amount: 1 }]
        picks: 1
        options:
          - text: { en: They want their costs covered, ru: Расходы за твой счёт }
            effects: [{ kind: bucks, amount: -1 }]
          - text: { en: They talk about it afterwards, ru: Об этом потом сболтнут лишнего }
            effects: [{ kind: heat, amount: 1 }]
          - text:
              en: It will be late, or only half done
              ru: Выйдет с опозданием или наполовину
      miss:
        text:
          en: They refuse, or have troubles of their own, which are now yours.
          ru: Тебе отказывают или выкладывают собственную беду, и теперь она твоя.
