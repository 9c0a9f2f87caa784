dock-thugs:
  icon: bandit
  name: { en: Dock thugs, ru: Портовые громилы }
  system:
    ratedBy: knacks
    goodAt: { en: "Ganging up, frightening traders", ru: "Бить скопом, запугивать торговцев" }
    badAt: { en: "Thinking, chasing over roofs", ru: "Думать, лазить по крышам" }
    mob: true
    boxes: 4
    consequenceSlots: { mild: 0, moderate: 0, severe: 0 }
    notes:
      en: |-
        Four men with boathooks and matching eel tattoos.
      ru: |-
        Четверо с баграми, у каждого на запястье наколота мурена.
    gmNotes:
      en: They run when two are down. Anyone caught knows only that the basket goes back to the old customs house.
      ru: Разбегаются, потеряв двоих. Пойманный знает только, что корзину велено вернуть в старую таможню.
  items:
    - type: aspect
      icon: wood-club
      name: { en: Brave in a bunch, ru: "Смелые, пока их много" }
      system: { kind: concept }

drowned-clerks:
  icon: shambling-zombie
  name: { en: Drowned clerks, ru: Утопшие писари }
  system:
    ratedBy: knacks
    goodAt:
      en: Dragging people under, finding a mistake in a form
      ru: Тянуть под воду, находить ошибки в бумагах
    badAt: { en: "Hurrying, disobeying a stamped order", ru: "Спешить, перечить бумаге с печатью" }
    mob: true
    boxes: 6
    consequenceSlots: { mild: 0, moderate: 0, severe: 0 }
    notes:
      en: |-
        The flood came during office hours, and nobody gave them leave to go.
      ru: |-
        Вода пришла в присутственные часы, а уйти им никто не разрешил.
    gmNotes:
      en:
        They attack only those who take something without signing for it. Dismissing them in due form ends the
        haunting.
      ru: Нападают лишь на тех, кто берёт что-то без расписки. Если отпустить их со службы по всей форме, они
        упокоятся.
  items:
    - type: aspect
      icon: quill-ink
      name: { en: Still on duty, ru: Всё ещё на службе }
      system: { kind: concept }
