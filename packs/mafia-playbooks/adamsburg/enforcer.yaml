enforcer:
  icon: fist
  name: { en: The Enforcer, ru: Громила }
  system:
    stats: { might: 2, finesse: 1, charisma: 0, wits: 1, bureaucracy: -1 }
    bucks: 1
    wounds: 4
    contacts: 1
    respect:
      en: Never back down in front of outsiders. Never hurt anyone whom the family protects.
      ru: Не отступать на глазах у чужих. Не трогать тех, кто под защитой семьи.
    startingMoves: 2
    moves:
      - uuid: { uuid: mafia-moves/collect }
        name: { en: Collect, ru: Выбить долг }
      - uuid: { uuid: mafia-moves/hard-stare }
        name: { en: Hard Stare, ru: Тяжёлый взгляд }
      - uuid: { uuid: mafia-moves/take-the-bullet }
        name: { en: Take the Bullet, ru: Закрыть собой }
      - uuid: { uuid: mafia-moves/wreck-the-joint }
        name: { en: Wreck the Joint, ru: Разнести заведение }
      - uuid: { uuid: mafia-moves/now-im-angry }
        name: { en: Now I'm Angry, ru: "Ну всё, разозлили" }
    description:
      en: |-
        When talk is over, the family sends you. You can take one more wound than anyone else, and you will need it.
      ru: |-
        Когда разговоры кончаются, семья посылает тебя. Ты выдерживаешь на одну рану больше других, и это пригодится.
