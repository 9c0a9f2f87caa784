spotless:
  icon: empty-metal-bucket-handle
  name: { en: Spotless, ru: Ни пятнышка }
  system:
    trigger:
      en: When you reach the scene of someone's mistake before the police do
      ru: Когда приезжаешь на место чужой ошибки раньше полиции
    roll: stat
    stat: wits
    illegal: true
    outcomes:
      success:
        text: { en: It is just a room again., ru: Теперь это просто комната. }
        effects:
          - { kind: heat, amount: -1, subject: target }
          - { kind: credit, amount: 1 }
      partial:
        text: { en: "It is done, with minutes to spare.", ru: Ты успеваешь в последние минуты. }
        effects: [{ kind: heat, amount: -1, subject: target }]
        picks: 1
        options:
          - text: { en: A neighbour sees you leave, ru: "Соседка видит, как ты выходишь" }
            effects: [{ kind: heat, amount: 1 }]
          - text: { en: The janitor has to be paid, ru: Приходится заплатить дворнику }
            effects: [{ kind: bucks, amount: -1 }]
          - text:
              en: One thing is missing, and you do not know who has it
              ru: Одной вещи не хватает, и у кого она — неизвестно
      miss:
        text:
          en: Someone knocks while the carpet is half rolled.
          ru: Ковёр скатан наполовину, и тут стучат в дверь.

case-the-joint:
  icon: magnifying-glass
  name: { en: Case the Joint, ru: Присмотреться к месту }
  system:
    trigger:
      en: When you spend a day watching a place before a job
      ru: Когда целый день наблюдаешь за местом будущего дела
    roll: stat
    stat: wits
    outcomes:
      success:
        text:
          en: Take +1 to your next roll, and ask the GM.
          ru: Получи +1 к следующему броску и спроси мастера.
        effects: [{ kind: modifier, amount: 1 }]
        picks: 2
        options:
          - text: { en: Which way in is not watched?, ru: Какой вход не охраняют? }
          - text: { en: When are the fewest people there?, ru: Когда там меньше всего людей? }
          - text: { en: What here is not what it seems?, ru: "Что здесь не то, чем кажется?" }
      partial:
        text: { en: You have time for one question., ru: Времени хватает на один вопрос. }
        picks: 1
        options:
          - text: { en: Which way in is not watched?, ru: Какой вход не охраняют? }
          - text: { en: When are the fewest people there?, ru: Когда там меньше всего людей? }
          - text: { en: What here is not what it seems?, ru: "Что здесь не то, чем кажется?" }
      miss:
        text:
          en: They change the routine the day after. Take −1 to your next roll.
          ru: Назавтра там меняют весь распорядок. Получи −1 к следующему броску.
        effects: [{ kind: modifier, amount: -1 }]

plan-b:
  icon: direction-signs
  name: { en: Plan B, ru: Запасной вариант }
  system:
    trigger:
      en: When a job goes wrong and you explain how you saw it coming
      ru: Когда дело идёт наперекосяк, а ты объясняешь, что это было предусмотрено
    roll: stat
    stat: wits
    outcomes:
      success:
        text:
          en: What you need is just where you left it. Take +2 to your next roll.
          ru: Всё нужное лежит там, где оставлено. Получи +2 к следующему броску.
        effects: [{ kind: modifier, amount: 2 }]
      partial:
        text:
          en: It is there, thanks to someone whom you had to ask. Take +1 to your next roll.
          ru: Всё на месте, но пришлось просить о помощи. Получи +1 к следующему броску.
        effects:
          - { kind: modifier, amount: 1 }
          - { kind: debt, amount: 1 }
      miss:
        text: { en: Someone else found it first., ru: Твою заготовку нашли раньше тебя. }

safecracker:
  icon: strongbox
  name: { en: Safecracker, ru: Медвежатник }
  system:
    trigger:
      en: When you open a safe so that nobody can tell
      ru: Когда вскрываешь сейф так, чтобы никто не заметил
    roll: stat
    stat: finesse
    illegal: true
    outcomes:
      success:
        text:
          en: You have what you came for, and a little that will not be missed.
          ru: У тебя то, что было нужно, и ещё немного, чего не хватятся.
        effects: [{ kind: bucks, amount: 1 }]
      partial:
        text: { en: It opens., ru: Дверца поддаётся. }
        picks: 1
        options:
          - text: { en: You leave drill marks, ru: Остаются следы сверла }
            effects: [{ kind: heat, amount: 1 }]
          - text:
              en: It takes so long that the watchman is back
              ru: Возни столько, что возвращается сторож
      miss:
        text:
          en: The salesman was right about the alarm.
          ru: Насчёт сигнализации продавец не соврал.

burn-everything:
  icon: burning-book
  name: { en: Burn Everything, ru: Всё в печку }
  system:
    trigger:
      en: When you burn your clothes, your papers and your address, and start again
      ru: Когда сжигаешь одежду и бумаги и съезжаешь с квартиры
    roll: none
    needsResources: true
    needsApproval: true
    outcomes:
      success:
        text:
          en: The trail ends at an empty room. Say what you were sorry to burn.
          ru: След обрывается в пустой комнате. Расскажи, что было жаль сжигать.
        effects:
          - { kind: bucks, amount: -1 }
          - { kind: heat, amount: -1 }
