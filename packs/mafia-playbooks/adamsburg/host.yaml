host:
  icon: martini
  name: { en: The Club Owner, ru: Хозяин клуба }
  system:
    stats: { might: -1, finesse: 1, charisma: 2, wits: 1, bureaucracy: 0 }
    bucks: 2
    wounds: 3
    contacts: 2
    respect:
      en: Pay the family its share on time. Keep a table free for the don, and keep what is said at it to yourself.
      ru: Вовремя отдавать семье долю. Держать столик для дона и молчать о том, что за ним говорят.
    startingMoves: 2
    moves:
      - uuid: { uuid: mafia-moves/full-house }
        name: { en: Full House, ru: Аншлаг }
      - uuid: { uuid: mafia-moves/loose-lips }
        name: { en: One More Glass, ru: Ещё по одной }
      - uuid: { uuid: mafia-moves/sit-down }
        name: { en: Sit-Down, ru: Усадить за стол }
      - uuid: { uuid: mafia-moves/here-all-night }
        name: { en: Here All Night, ru: Весь вечер у нас }
      - uuid: { uuid: mafia-moves/on-the-house }
        name: { en: On the House, ru: За счёт заведения }
    description:
      en: |-
        Judges and killers drink side by side at your place, and each takes you for a friend. Name the club, and say what is behind the kitchen.
      ru: |-
        У тебя пьют бок о бок судьи и убийцы, и каждый считает тебя другом. Придумай клубу название и расскажи, что скрыто за кухней.
