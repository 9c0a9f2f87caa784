mouthpiece:
  icon: briefcase
  name: { en: The Lawyer, ru: Адвокат }
  system:
    stats: { might: -1, finesse: 0, charisma: 1, wits: 1, bureaucracy: 2 }
    bucks: 3
    wounds: 2
    contacts: 1
    fundAccess: true
    respect:
      en: Account for every buck that you take from the fund. Never leave one of the family alone with a detective.
      ru: Отчитываться за каждый бакс из общака. Не оставлять своих наедине со следователем.
    startingMoves: 2
    moves:
      - uuid: { uuid: mafia-moves/inadmissible }
        name: { en: Inadmissible, ru: Протестую! }
      - uuid: { uuid: mafia-moves/envelope }
        name: { en: The Envelope, ru: Конверт }
      - uuid: { uuid: mafia-moves/laundry }
        name: { en: The Laundry, ru: Прачечная }
      - uuid: { uuid: mafia-moves/friend-at-the-courthouse }
        name: { en: A Look at the File, ru: Заглянуть в дело }
      - uuid: { uuid: mafia-moves/say-nothing }
        name: { en: Say Nothing, ru: Говорить буду я }
    description:
      en: |-
        Your briefcase has saved more of the family than all its guns. You have money and a key to the fund, but only two wounds: stay away from the shooting.
      ru: |-
        Твой портфель спас больше людей, чем все стволы семьи. У тебя есть деньги и доступ к общаку, но всего две раны: держись подальше от стрельбы.
