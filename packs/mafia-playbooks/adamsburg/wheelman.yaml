wheelman:
  icon: steering-wheel
  name: { en: The Driver, ru: Шофёр }
  system:
    stats: { might: 1, finesse: 2, charisma: 0, wits: 1, bureaucracy: -1 }
    bucks: 1
    wounds: 3
    contacts: 1
    respect:
      en: Never drive off without your people. Never open the cargo.
      ru: Не уезжать без своих. Не заглядывать в груз.
    startingMoves: 2
    moves:
      - uuid: { uuid: mafia-moves/getaway }
        name: { en: Getaway, ru: Уйти от погони }
      - uuid: { uuid: mafia-moves/night-run }
        name: { en: Night Run, ru: Ночной рейс }
      - uuid: { uuid: mafia-moves/tail }
        name: { en: Tail, ru: Сесть на хвост }
      - uuid: { uuid: mafia-moves/ram }
        name: { en: Run Them Off the Road, ru: Столкнуть в кювет }
      - uuid: { uuid: mafia-moves/under-the-bonnet }
        name: { en: A Night in the Garage, ru: Ночь в гараже }
    description:
      en: |-
        You have the family's fastest car, and you know which bridges are watched. Every job ends with someone running towards your open door.
      ru: |-
        У тебя самая быстрая машина семьи, и ты знаешь, на каких мостах стоят посты. Любое дело кончается тем, что кто-то бежит к твоей открытой дверце.
