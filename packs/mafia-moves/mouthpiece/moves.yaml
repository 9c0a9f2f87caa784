inadmissible:
  icon: gavel
  name: { en: Inadmissible, ru: Протестую! }
  system:
    trigger:
      en: When you challenge the evidence against a client who is still at large
      ru: Когда оспариваешь улики против клиента, который ещё на свободе
    roll: stat
    stat: bureaucracy
    outcomes:
      success:
        text:
          en: The warrant had the wrong date, and everything found with it is out.
          ru: В ордере не та дата, и всё найденное по нему идёт в корзину.
        effects: [{ kind: heat, amount: -2, subject: target }]
      partial:
        text: { en: The judge throws some of it out., ru: Часть улик судья отклоняет. }
        effects: [{ kind: heat, amount: -1, subject: target }]
        picks: 1
        options:
          - text: { en: An expert sends his bill, ru: Эксперт присылает счёт }
            effects: [{ kind: bucks, amount: -1 }]
          - text:
              en: The prosecutor opens a file on you
              ru: Прокурор заводит папку и на тебя
            effects: [{ kind: heat, amount: 1 }]
      miss:
        text:
          en: Your motion shows them just where to dig.
          ru: Твоё ходатайство подсказывает им, где копать.
        effects: [{ kind: heat, amount: 1, subject: target }]

envelope:
  icon: envelope
  name: { en: The Envelope, ru: Конверт }
  system:
    trigger:
      en: When you leave an envelope on an official's desk
      ru: Когда забываешь конверт на столе у чиновника
    roll: stat
    stat: bureaucracy
    illegal: true
    needsResources: true
    outcomes:
      success:
        text:
          en: It is signed today, and they would like to see you again.
          ru: Бумагу подписывают сегодня же и просят заходить ещё.
        effects:
          - { kind: bucks, amount: -1 }
          - { kind: credit, amount: 1 }
      partial:
        text:
          en: It is signed, but they want a favour as well.
          ru: Бумагу подписывают, но просят ещё и об услуге.
        effects:
          - { kind: bucks, amount: -1 }
          - { kind: debt, amount: 1 }
      miss:
        text:
          en: You have found the one honest man in City Hall. The envelope is now an exhibit.
          ru: Тебе попался единственный честный человек в мэрии. Конверт приобщён к делу.
        effects: [{ kind: bucks, amount: -1 }]

laundry:
  icon: washing-machine
  name: { en: The Laundry, ru: Прачечная }
  system:
    trigger:
      en: When you run the take from a job through an honest firm's books
      ru: Когда проводишь выручку с дела через счета честной фирмы
    roll: stat
    stat: bureaucracy
    illegal: true
    needsResources: true
    outcomes:
      success:
        text:
          en: It comes out clean, less your fee.
          ru: Деньги выходят чистыми, за вычетом твоего гонорара.
        effects: [{ kind: bucks, amount: 1 }]
      partial:
        text:
          en: You get your fee, and a letter from the tax office.
          ru: Ты получаешь гонорар и письмо из налоговой.
        effects:
          - { kind: bucks, amount: 1 }
          - { kind: heat, amount: 1 }
      miss:
        text:
          en: The account is frozen with your own money in it.
          ru: Счёт замораживают вместе с твоими собственными деньгами.
        effects: [{ kind: bucks, amount: -1 }]

friend-at-the-courthouse:
  icon: archive-research
  name: { en: A Look at the File, ru: Заглянуть в дело }
  system:
    trigger:
      en: When you ask around the courthouse about an investigation
      ru: Когда наводишь в суде справки о расследовании
    roll: stat
    stat: bureaucracy
    outcomes:
      success:
        text:
          en: You learn what they have and who gave it to them. Take +1 to your next Bureaucracy roll.
          ru: Ты узнаёшь, что у них есть и от кого. Получи +1 к следующему броску Бюрократии.
        effects: [{ kind: modifier, amount: 1, scope: bureaucracy }]
      partial:
        text:
          en: You get a minute alone with the folder.
          ru: Папка остаётся у тебя на одну минуту.
        picks: 1
        options:
          - text: { en: Read what they have, ru: "Прочесть, что у них есть" }
          - text: { en: Read who is talking, ru: "Прочесть, кто даёт показания" }
          - text:
              en: Read both, and owe the clerk
              ru: Прочесть всё и остаться в долгу у секретаря
            effects: [{ kind: debt, amount: 1 }]
      miss:
        text:
          en: The file was left out for you, and every word in it is bait.
          ru: Папку оставили на виду нарочно, и каждое слово в ней — наживка.

say-nothing:
  icon: silence
  name: { en: Say Nothing, ru: Говорить буду я }
  system:
    trigger:
      en: When you spend an hour rehearsing a client before they face the authorities
      ru: Когда целый час натаскиваешь клиента перед встречей с властями
    roll: none
    outcomes:
      success:
        text:
          en: They take +2 to their next Bureaucracy roll.
          ru: Клиент получает +2 к следующему броску Бюрократии.
        effects: [{ kind: modifier, amount: 2, subject: target, scope: bureaucracy }]
