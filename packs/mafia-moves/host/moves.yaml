full-house:
  icon: saxophone
  name: { en: Full House, ru: Аншлаг }
  system:
    trigger:
      en: When you put on a big night with a band and the good bottles
      ru: Когда закатываешь большой вечер с оркестром и лучшими бутылками
    roll: stat
    stat: charisma
    illegal: true
    needsResources: true
    outcomes:
      success:
        text: { en: The whole town is there., ru: Собирается весь город. }
        effects: [{ kind: bucks, amount: 1 }]
        picks: 1
        options:
          - text: { en: The till overflows, ru: Касса не закрывается }
            effects: [{ kind: bucks, amount: 1 }]
          - text:
              en: You save an important guest from a scandal
              ru: Ты спасаешь важного гостя от скандала
            effects: [{ kind: credit, amount: 1 }]
      partial:
        text: { en: "A good take, and too much noise.", ru: "Выручка хороша, но шуму многовато." }
        effects:
          - { kind: bucks, amount: 1 }
          - { kind: heat, amount: 1 }
      miss:
        text:
          en: A raid. The stock goes down the drain.
          ru: Облава. Запасы выливают в сточную канаву.
        effects: [{ kind: bucks, amount: -1 }]

loose-lips:
  icon: wine-glass
  name: { en: One More Glass, ru: Ещё по одной }
  system:
    trigger:
      en: When you keep a guest's glass full and listen
      ru: Когда подливаешь гостю и слушаешь
    roll: stat
    stat: charisma
    outcomes:
      success:
        text:
          en: Ask, and the GM answers truthfully.
          ru: Спрашивай, мастер ответит честно.
        picks: 2
        options:
          - text: { en: What are they afraid of?, ru: Чего он боится? }
          - text: { en: Who is paying them?, ru: Кто ему платит? }
          - text: { en: What are they planning this week?, ru: Что он затевает на этой неделе? }
      partial:
        text:
          en: Ask, but they will remember that you did.
          ru: Спрашивай, но твоё любопытство запомнят.
        picks: 1
        options:
          - text: { en: What are they afraid of?, ru: Чего он боится? }
          - text: { en: Who is paying them?, ru: Кто ему платит? }
          - text: { en: What are they planning this week?, ru: Что он затевает на этой неделе? }
      miss:
        text:
          en: You are the one who says too much. The GM asks you a question.
          ru: Лишнее срывается с языка у тебя. Теперь вопрос задаёт мастер.

sit-down:
  icon: shaking-hands
  name: { en: Sit-Down, ru: Усадить за стол }
  system:
    trigger:
      en: When you bring two enemies to one table under your roof
      ru: Когда сводишь двух врагов за одним столом под своей крышей
    roll: stat
    stat: charisma
    outcomes:
      success:
        text:
          en: They shake hands, and the one who needed peace more owes you.
          ru: Они жмут руки. Тот, кому мир был нужнее, теперь твой должник.
        effects: [{ kind: credit, amount: 1 }]
      partial:
        text:
          en: There is a truce, for as long as you personally stand surety for it.
          ru: Перемирие заключено, но только под твоё личное ручательство.
        effects: [{ kind: debt, amount: 1 }]
      miss:
        text:
          en: Someone has brought a gun to dinner.
          ru: Кто-то пришёл на ужин с пистолетом.

here-all-night:
  icon: sing
  name: { en: Here All Night, ru: Весь вечер у нас }
  system:
    trigger:
      en: When you have your staff swear that someone never left the club
      ru: Когда велишь персоналу клясться, что человек весь вечер не выходил из клуба
    roll: stat
    stat: charisma
    illegal: true
    outcomes:
      success:
        text:
          en: Twelve witnesses tell one story.
          ru: Двенадцать свидетелей повторяют одно и то же.
        effects:
          - { kind: heat, amount: -1, subject: target }
          - { kind: credit, amount: 1 }
      partial:
        text:
          en: The alibi holds, and the police take an interest in the club.
          ru: Алиби устояло, зато полиция заинтересовалась клубом.
        effects:
          - { kind: heat, amount: -1, subject: target }
          - { kind: heat, amount: 1 }
      miss:
        text: { en: The cloakroom girl gets the day wrong., ru: Гардеробщица путает дни. }
        effects: [{ kind: heat, amount: 1, subject: target }]

on-the-house:
  icon: champagne-cork
  name: { en: On the House, ru: За счёт заведения }
  system:
    trigger:
      en: When you treat someone useful to the best night of their year
      ru: Когда устраиваешь нужному человеку лучший вечер в году
    roll: none
    needsResources: true
    outcomes:
      success:
        text:
          en: There is no bill, and they know what that means. Take +1 to your next Charisma roll.
          ru: Счёта не приносят, и гость понимает, что это значит. Получи +1 к следующему броску Харизмы.
        effects:
          - { kind: bucks, amount: -1 }
          - { kind: credit, amount: 1 }
          - { kind: modifier, amount: 1, scope: charisma }
