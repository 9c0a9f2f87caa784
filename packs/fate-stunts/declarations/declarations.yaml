old-friend:
  icon: shaking-hands
  name: { en: Old friend, ru: Старый знакомый }
  system:
    effect: fact
    aspect: { en: A friend in every port, ru: Свои люди в каждом порту }
    uses: { max: 1 }
    benefit:
      en: run into a local who is glad to see me
      ru: встретить среди местных того, кто мне рад

packed-for-this:
  icon: knapsack
  name: { en: I packed for this, ru: Как раз захватили }
  system:
    effect: fact
    aspect: { en: A bottomless knapsack, ru: Бездонная котомка }
    uses: { max: 3 }
    benefit:
      en: produce any everyday thing small enough to carry
      ru: достать из поклажи любую обиходную мелочь

back-door:
  icon: secret-door
  name: { en: Back door, ru: Чёрный ход }
  system:
    effect: fact
    aspect: { en: Grew up below stairs, ru: Детство среди прислуги }
    uses: { max: 1 }
    benefit:
      en: find a way in or out that nobody is guarding
      ru: найти вход или выход, который никто не охраняет

polyglot:
  icon: talk
  name: { en: Polyglot, ru: Толмач }
  system:
    effect: fact
    aspect: { en: Twenty years with the caravans, ru: Двадцать лет с караванами }
    uses: { max: 2 }
    benefit:
      en: turn out to speak a stranger's language
      ru: заявить, что знаю язык собеседника

papers-in-order:
  icon: stamper
  name: { en: Papers in order, ru: Бумаги в порядке }
  system:
    effect: fact
    aspect: { en: A forger with a conscience, ru: Любая печать за полчаса }
    uses: { max: 2 }
    benefit:
      en: show a pass or a letter that will survive a quick look
      ru: предъявить пропуск или письмо, которые выдержат беглую проверку

little-birds:
  icon: raven
  name: { en: A little bird told me, ru: Сорока на хвосте }
  system:
    effect: fact
    aspect: { en: Speaks with birds, ru: Понимаю птичий язык }
    uses: { max: 2 }
    benefit:
      en: learn from the birds who has passed this way since dawn
      ru: узнать у птиц, кто проходил здесь с рассвета

all-part-of-the-plan:
  icon: chess-knight
  name: { en: All part of the plan, ru: Так и задумано }
  system:
    effect: fact
    aspect: { en: Three moves ahead, ru: На три хода вперёд }
    uses: { max: 1 }
    benefit:
      en: reveal one small preparation that I made here earlier
      ru: рассказать об одной небольшой заготовке, которая ждёт здесь со вчерашнего дня

weather-eye:
  icon: windsock
  name: { en: Weather eye, ru: Кости ноют }
  system:
    effect: fact
    aspect: { en: Old sea dog, ru: Старый морской волк }
    uses: { max: 1 }
    benefit:
      en: say how the weather turns within the hour, if the season allows it
      ru: назвать погоду на ближайший час, возможную в это время года

safe-roof:
  icon: wood-cabin
  name: { en: A roof for the night, ru: Ночлег найдётся }
  system:
    effect: fact
    aspect: { en: Everyone's favourite guest, ru: Везде желанный гость }
    uses: { max: 1 }
    benefit:
      en: find us a bed where nobody will think to look
      ru: устроить нас на ночлег там, где никто не станет искать

lucky-charm:
  icon: clover
  name: { en: Lucky charm, ru: Оберег }
  system:
    effect: cancelAttack
    aspect: { en: Mother's charm round my neck, ru: Матушкин оберег на шее }
    uses: { max: 1 }
    circumstance: { en: if it is a spell or a curse, ru: если это чары или проклятие }

only-my-cloak:
  icon: cape
  name: { en: Only my cloak, ru: Пострадал только плащ }
  system:
    effect: cancelAttack
    aspect: { en: Outrageously lucky, ru: Возмутительное везение }
    uses: { max: 2 }
    circumstance: { en: if it is a shot from a distance, ru: если это выстрел издалека }
