night-market:
  icon: fire-zone
  name: { en: Fire at the night market, ru: Пожар на ночном рынке }
  system:
    cast:
      - { actor: { uuid: fate-npcs/dock-thugs }, side: opponents }
      - { actor: { uuid: fate-npcs/night-watchman }, side: others }
    notes:
      en:
        The third fire this week on Lantern Quay. Flames leap from awning to awning, a child is shouting from the
        roof of the spice shop, and four men with a smoking basket are shoving their way to the water. What do
        you do?
      ru: Третий пожар за неделю на Фонарной пристани. Пламя скачет с навеса на навес, с крыши лавки пряностей
        кричит ребёнок, а к воде проталкиваются четверо с дымящейся корзиной. Что вы делаете?
    gmNotes:
      en: |-
        Ask each player what brought their hero to the market, then let them choose what to save first.

        - Reach the child: [[/fate quick overcome 2]]
        - Turn the crowd into a bucket chain: [[/fate flashy advantage 2]]
        - Stop the [](fate-npcs/dock-thugs) before they reach their boat.

        Tick the fire after each round, and after each failure against it. Tick the thugs after each round in which any of them is left alone.

        If it goes too easily, [the salamander](fate-npcs/salamander) comes out of the fire after the basket, which holds its egg. The thugs, or the [night watchman](fate-npcs/night-watchman), can point the way to [the customs house](fate-npcs/flooded-archive).
      ru: |-
        Спросите каждого игрока, что привело его героя на рынок, и дайте выбрать, что спасать первым.

        - Добраться до ребёнка: [[/фейт проворный преодоление 2]]
        - Выстроить толпу в цепочку с вёдрами: [[/фейт эффектный преимущество 2]]
        - Перехватить [громил](fate-npcs/dock-thugs), пока они не сели в лодку.

        Часы огня двигайте после каждого круга и после каждого провала в борьбе с ним, часы громил — после круга, в котором их никто не задержал.

        Если всё идёт слишком гладко, из огня выходит [саламандра](fate-npcs/salamander): в корзине её яйцо. Дорогу к [старой таможне](fate-npcs/flooded-archive) подскажут громилы или [сторож](fate-npcs/night-watchman).
  items:
    - type: aspect
      icon: fire
      name: { en: Burning awnings, ru: Горящие навесы }
      system: { kind: situation, opposition: 2 }
    - type: aspect
      icon: meeple-group
      name: { en: A panicking crowd, ru: Толпа в панике }
      system: { kind: situation, opposition: 2 }
    - type: aspect
      icon: barrel
      name: { en: Barrels of live fish, ru: Бочки с живой рыбой }
      system: { kind: situation }
    - type: aspect
      icon: firework-rocket
      name: { en: Smuggled fireworks under a stall, ru: Контрабандные шутихи под прилавком }
      system: { kind: situation, hidden: true }
    - type: clock
      name: { en: The fire takes the market, ru: Огонь охватывает рынок }
      system: { max: 6 }
    - type: clock
      name: { en: The thugs reach their boat, ru: Громилы добираются до лодки }
      system: { max: 4 }

flooded-archive:
  icon: flood
  name: { en: The flooded customs house, ru: Затопленная таможня }
  system:
    cast:
      - { actor: { uuid: fate-npcs/drowned-clerks }, side: opponents }
      - { actor: { uuid: fate-npcs/madam-eel }, side: opponents }
    notes:
      en: Black water stands waist deep between the shelves. Somewhere ahead a lamp is burning, and pens are
        scratching, though the place has been shut for twenty years.
      ru: Между стеллажами по пояс стоит чёрная вода. Где-то впереди горит лампа и скрипят перья, хотя таможню
        закрыли двадцать лет назад.
    gmNotes:
      en: |-
        [](fate-npcs/madam-eel) keeps her ledger here, and the egg between fires, with the [](fate-npcs/drowned-clerks) for guards. Tick the tide after each round. When it is full, the lamp goes out and the ledger floats away.

        - Make sense of the catalogue: [[/fate clever overcome 3]]
        - Take the ledger unnoticed: [[/fate sneaky overcome 3]]

        The ledger shows that the last plots will be signed over at [the masquerade](fate-npcs/masquerade).
      ru: |-
        [](fate-npcs/madam-eel) хранит здесь гроссбух, а между пожарами и яйцо. Стерегут их [утопшие писари](fate-npcs/drowned-clerks). Часы прилива двигайте после каждого круга. Когда они заполнятся, лампа погаснет, а гроссбух уплывёт.

        - Разобраться в описи: [[/фейт умный преодоление 3]]
        - Незаметно забрать гроссбух: [[/фейт хитрый преодоление 3]]

        Из гроссбуха ясно, что последние участки перепишут на [маскараде](fate-npcs/masquerade).
  items:
    - type: aspect
      icon: big-wave
      name: { en: The tide is rising, ru: Вода прибывает }
      system: { kind: situation, opposition: 1 }
    - type: aspect
      icon: bookshelf
      name: { en: Rotten shelves up to the ceiling, ru: Гнилые стеллажи до потолка }
      system: { kind: situation, opposition: 2 }
    - type: aspect
      icon: stamper
      name:
        en: The chief's seal is still in his desk
        ru: Печать начальника так и лежит в столе
      system: { kind: situation, hidden: true }
    - type: clock
      name: { en: The tide, ru: Прилив }
      system: { max: 4 }

masquerade:
  icon: carnival-mask
  name: { en: The governor's masquerade, ru: Маскарад у губернатора }
  system:
    cast:
      - { actor: { uuid: fate-npcs/lieutenant-corvin }, side: opponents }
      - { actor: { uuid: fate-npcs/madam-eel }, side: opponents }
    notes:
      en:
        Three hundred masks, two orchestras, and one signature to be given at midnight. After that, Lantern Quay
        belongs to someone else.
      ru:
        Триста масок, два оркестра и одна подпись, которую поставят в полночь. После этого у Фонарной пристани
        будет новый хозяин.
    gmNotes:
      en: |-
        Tick midnight each time that every hero has acted. [](fate-npcs/lieutenant-corvin) keeps the door; [](fate-npcs/madam-eel) keeps the governor's elbow. Accusing her is a conflict fought in words, and her consequences are to her good name.

        - Get in without an invitation: [[/fate flashy overcome 3]]
        - Learn who is behind which mask: [[/fate careful advantage 2]]

        If the heroes have brought the egg, its mother arrives on the last stroke of twelve.
      ru: |-
        Часы полуночи двигайте всякий раз, когда сходили все герои. У дверей стоит [](fate-npcs/lieutenant-corvin), от губернатора не отходит [](fate-npcs/madam-eel). Обвинение разыграйте как конфликт на словах: её последствия бьют по репутации.

        - Войти без приглашения: [[/фейт эффектный преодоление 3]]
        - Выяснить, кто под какой маской: [[/фейт аккуратный преимущество 2]]

        Если герои принесли яйцо с собой, с последним ударом часов за ним явится мать.
  items:
    - type: aspect
      icon: domino-mask
      name: { en: Everyone is masked, ru: Все в масках }
      system: { kind: situation, opposition: 2 }
    - type: aspect
      icon: guards
      name: { en: Guards at every door, ru: Стража у каждой двери }
      system: { kind: situation, opposition: 3 }
    - type: aspect
      icon: lit-candelabra
      name: { en: A chandelier on a single rope, ru: Люстра на одном канате }
      system: { kind: situation }
    - type: aspect
      icon: quill
      name:
        en: The governor is looking for a way out
        ru: Губернатор ищет повод не подписывать
      system: { kind: situation, hidden: true }
    - type: clock
      name: { en: Midnight, ru: Полночь }
      system: { max: 3 }
