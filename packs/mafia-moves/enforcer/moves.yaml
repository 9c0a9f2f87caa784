collect:
  icon: receive-money
  name: { en: Collect, ru: Выбить долг }
  system:
    trigger:
      en: When you call on someone who is behind with the family
      ru: Когда навещаешь того, кто задолжал семье
    roll: stat
    stat: might
    illegal: true
    outcomes:
      success:
        text:
          en: They pay in full, and you keep your cut.
          ru: Платят сполна, твоя доля остаётся тебе.
        effects: [{ kind: bucks, amount: 1 }]
      partial:
        text: { en: They do not have all of it., ru: Всей суммы у должника нет. }
        picks: 1
        options:
          - text: { en: Take the till and let them scream, ru: "Забрать кассу, и пусть кричит" }
            effects:
              - { kind: bucks, amount: 1 }
              - { kind: heat, amount: 1 }
          - text:
              en: Give them a week, as a personal favour
              ru: Дать неделю отсрочки в виде личного одолжения
            effects: [{ kind: credit, amount: 1 }]
      miss:
        text:
          en: They have found new protectors, who are waiting in the back room.
          ru: У должника новые покровители, и они ждут в подсобке.
        effects: [{ kind: wounds, amount: 1 }]

hard-stare:
  icon: angry-eyes
  name: { en: Hard Stare, ru: Тяжёлый взгляд }
  system:
    trigger:
      en: When you let someone picture what you could do to them
      ru: Когда молча даёшь человеку представить, что с ним будет
    roll: stat
    stat: might
    outcomes:
      success:
        text:
          en: They step aside or start talking. Take +1 to your next Might roll.
          ru: Тебе уступают дорогу или выкладывают всё. Получи +1 к следующему броску Мощи.
        effects: [{ kind: modifier, amount: 1, scope: might }]
      partial:
        text:
          en: They give way now, and go looking for help as soon as you leave.
          ru: Сейчас тебе уступят, но за помощью побегут, едва закроется дверь.
      miss:
        text:
          en: They have been frightened by better than you, and they move first.
          ru: Этого пугали люди и пострашнее. Он начинает первым.

take-the-bullet:
  icon: shield-impact
  name: { en: Take the Bullet, ru: Закрыть собой }
  system:
    trigger:
      en: When you step between one of your own and a blow that has not yet landed
      ru: Когда встаёшь между своим человеком и ударом, который ему предназначен
    roll: stat
    stat: might
    outcomes:
      success:
        text:
          en: Neither of you is hurt, and they will not forget it.
          ru: Оба целы, и этого тебе не забудут.
        effects: [{ kind: credit, amount: 1 }]
      partial:
        text: { en: They are safe. You are bleeding., ru: "Свой цел, а у тебя идёт кровь." }
        effects:
          - { kind: wounds, amount: 1 }
          - { kind: credit, amount: 1 }
      miss:
        text:
          en: "A step too late: it gets you both."
          ru: "Не хватает одного шага: достаётся обоим."
        effects:
          - { kind: wounds, amount: 1 }
          - { kind: wounds, amount: 1, subject: target }

wreck-the-joint:
  icon: shattered-glass
  name: { en: Wreck the Joint, ru: Разнести заведение }
  system:
    trigger:
      en: When you smash up a rival's place to send a message
      ru: Когда громишь чужое заведение, чтобы хозяин понял намёк
    roll: stat
    stat: might
    illegal: true
    outcomes:
      success:
        text:
          en: It stays shut for a month, and nobody saw a thing.
          ru: Заведение закрыто на месяц, и никто ничего не видел.
        picks: 1
        options:
          - text: { en: You leave with the takings, ru: Ты уносишь выручку }
            effects: [{ kind: bucks, amount: 1 }]
          - text:
              en: "Word gets round: +1 to your next Charisma roll"
              ru: "О тебе говорят: +1 к следующему броску Харизмы"
            effects: [{ kind: modifier, amount: 1, scope: charisma }]
      partial:
        text: { en: The message is delivered., ru: Намёк понят. }
        picks: 1
        options:
          - text: { en: It makes the morning papers, ru: Погром попадает в утренние газеты }
            effects: [{ kind: heat, amount: 1 }]
          - text: { en: The barman had a bat, ru: У бармена нашлась бита }
            effects: [{ kind: wounds, amount: 1 }]
      miss:
        text:
          en: Half the precinct was drinking there tonight.
          ru: Именно сегодня там гуляла половина полицейского участка.

now-im-angry:
  icon: enrage
  name: { en: Now I'm Angry, ru: "Ну всё, разозлили" }
  system:
    trigger:
      en: When you take a wound and stay on your feet, once in a fight
      ru: Когда получаешь рану и остаёшься на ногах, один раз за драку
    roll: none
    outcomes:
      success:
        text:
          en: Wipe the blood off. Take +2 to your next attack.
          ru: Утри кровь. Получи +2 к следующей атаке.
        effects: [{ kind: modifier, amount: 2, scope: attack }]
