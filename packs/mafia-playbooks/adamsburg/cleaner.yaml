cleaner:
  icon: broom
  name: { en: The Cleaner, ru: Чистильщик }
  system:
    stats: { might: 0, finesse: 1, charisma: -1, wits: 2, bureaucracy: 1 }
    bucks: 1
    wounds: 3
    contacts: 1
    respect:
      en: Come whenever you are called. Keep nothing that could be used against the family.
      ru: Приезжать по первому звонку. Не хранить ничего, что можно обратить против семьи.
    startingMoves: 2
    moves:
      - uuid: { uuid: mafia-moves/spotless }
        name: { en: Spotless, ru: Ни пятнышка }
      - uuid: { uuid: mafia-moves/case-the-joint }
        name: { en: Case the Joint, ru: Присмотреться к месту }
      - uuid: { uuid: mafia-moves/plan-b }
        name: { en: Plan B, ru: Запасной вариант }
      - uuid: { uuid: mafia-moves/safecracker }
        name: { en: Safecracker, ru: Медвежатник }
      - uuid: { uuid: mafia-moves/burn-everything }
        name: { en: Burn Everything, ru: Всё в печку }
    description:
      en: |-
        You think before the job and tidy up after it. If you have done well, nothing happened at all.
      ru: |-
        До дела ты думаешь, после дела прибираешь. Если работа сделана хорошо, значит, ничего и не было.
