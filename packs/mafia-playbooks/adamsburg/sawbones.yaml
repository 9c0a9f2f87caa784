sawbones:
  icon: stethoscope
  name: { en: The Doc, ru: Док }
  system:
    stats: { might: -1, finesse: 2, charisma: 0, wits: 1, bureaucracy: 1 }
    bucks: 2
    wounds: 3
    contacts: 1
    respect:
      en: Open the door to any of the family at any hour. Never report a gunshot wound.
      ru: Открывать своим в любой час. Не сообщать в полицию об огнестрельных ранах.
    startingMoves: 2
    moves:
      - uuid: { uuid: mafia-moves/dig-out-the-bullet }
        name: { en: Dig Out the Bullet, ru: Достать пулю }
      - uuid: { uuid: mafia-moves/pick-me-up }
        name: { en: Pick-Me-Up, ru: Укол бодрости }
      - uuid: { uuid: mafia-moves/natural-causes }
        name: { en: Natural Causes, ru: Естественные причины }
      - uuid: { uuid: mafia-moves/prescription }
        name: { en: For Medicinal Purposes, ru: Строго по рецепту }
      - uuid: { uuid: mafia-moves/professional-opinion }
        name: { en: Professional Opinion, ru: Врачебный взгляд }
    description:
      en: |-
        You lost your licence and kept your instruments. You count as a medic, so you can treat the second wound and the third.
      ru: |-
        Лицензию у тебя отобрали, а инструменты остались. Ты считаешься медиком и можешь лечить вторую и третью рану.
