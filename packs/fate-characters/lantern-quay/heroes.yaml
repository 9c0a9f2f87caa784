marta:
  icon: swordwoman
  name: { en: Marta Flint, ru: Марта Кремень }
  system:
    approaches: { careful: 2, flashy: 1, quick: 2, forceful: 3, clever: 1, sneaky: 1 }
    approachNotes:
      forceful: { en: "Shoulder first, voice second", ru: "Сначала плечом, потом голосом" }
      careful: { en: By the old watch manual, ru: Как учит караульный устав }
    notes:
      en: |-
        Marta commanded the harbour watch until she arrested the governor's nephew. They took her badge, but she still walks the same beat every night, and the quay still brings her its troubles.

        **Play her** to stand between danger and everyone else.
      ru: |-
        Марта командовала портовой стражей, пока не арестовала племянника губернатора. Бляху у неё отобрали, но каждую ночь она обходит прежний участок, и с бедой на пристани по-прежнему идут к ней.

        **Берите её**, если любите стоять между опасностью и всеми остальными.
  items:
    - type: aspect
      icon: police-badge
      name: { en: Watch captain without a badge, ru: Капитан стражи без бляхи }
      system: { kind: concept }
    - type: aspect
      icon: scales
      name: { en: I cannot look the other way, ru: Не умею закрывать глаза }
      system: { kind: trouble }
    - type: aspect
      icon: saber-and-pistol
      name: { en: Twenty years of dockside brawls, ru: Двадцать лет портовых драк }
      system: { kind: character }
    - type: aspect
      icon: three-friends
      name: { en: My people go home alive, ru: Мои люди вернутся живыми }
      system: { kind: character }
    - from: fate-stunts/skilled-fighter
      system:
        aspect: { en: Twenty years of dockside brawls, ru: Двадцать лет портовых драк }
    - from: fate-stunts/bodyguard
      system:
        aspect: { en: My people go home alive, ru: Мои люди вернутся живыми }
    - from: fate-stunts/battering-ram
      system:
        aspect: { en: Watch captain without a badge, ru: Капитан стражи без бляхи }

lucian:
  icon: magic-hat
  name: { en: Lucian the Astounding, ru: Люциан Несравненный }
  system:
    approaches: { careful: 1, flashy: 3, quick: 1, forceful: 1, clever: 2, sneaky: 2 }
    approachNotes:
      flashy: { en: "With a drum roll, if possible", ru: По возможности под барабанную дробь }
      sneaky: { en: Watch the other hand, ru: Следите за другой рукой }
    notes:
      en: |-
        Real magic needs a licence, so Lucian passes his off as cheap conjuring. It would be the perfect cover if he could bear to give a bad show.

        **Play him** to talk, dazzle and be somewhere else when the blow lands.
      ru: |-
        На настоящее колдовство нужен патент, поэтому Люциан выдаёт своё за дешёвые фокусы. Прикрытие было бы безупречным, умей он выступать плохо.

        **Берите его**, если любите говорить, блистать и исчезать за миг до удара.
  items:
    - type: aspect
      icon: magic-swirl
      name: { en: A real wizard posing as a fake, ru: Настоящий маг под видом шарлатана }
      system: { kind: concept }
    - type: aspect
      icon: drama-masks
      name: { en: Anything for applause, ru: Всё ради аплодисментов }
      system: { kind: trouble }
    - type: aspect
      icon: top-hat
      name: { en: Something up every sleeve, ru: В каждом рукаве по сюрпризу }
      system: { kind: character }
    - type: aspect
      icon: public-speaker
      name: { en: The crowd is my instrument, ru: Толпа — мой инструмент }
      system: { kind: character }
    - from: fate-stunts/illusionist
      system:
        aspect: { en: A real wizard posing as a fake, ru: Настоящий маг под видом шарлатана }
    - from: fate-stunts/smoke-bombs
      system:
        aspect: { en: Something up every sleeve, ru: В каждом рукаве по сюрпризу }
    - from: fate-stunts/leader
      system:
        aspect: { en: The crowd is my instrument, ru: Толпа — мой инструмент }

swift:
  icon: hooded-figure
  name: { en: Swift, ru: Стриж }
  system:
    approaches: { careful: 2, flashy: 1, quick: 3, forceful: 1, clever: 1, sneaky: 2 }
    approachNotes:
      quick:
        en: Three roofs away by the time you shout
        ru: Пока крикнешь, она уже за три крыши
      sneaky: { en: "Just a sweep, sir, nobody at all", ru: "Я трубочист, дяденька, я тут по делу" }
    notes:
      en: |-
        Swift learned the city from inside its chimneys. She robs only the upper floors, feeds a loft full of orphans, and still owes Madam Eel for the winter when they all fell ill.

        **Play her** to get where nobody else can, and out again.
      ru: |-
        Стриж изучила город изнутри, по дымоходам. Она обчищает только верхние этажи, кормит целый чердак сирот и до сих пор должна мадам Мурене за ту зиму, когда все они слегли.

        **Берите её**, если любите пробираться туда, куда нельзя, и уходить по крышам.
  items:
    - type: aspect
      icon: lockpicks
      name: { en: Chimney sweep turned burglar, ru: Из трубочистов — в домушники }
      system: { kind: concept }
    - type: aspect
      icon: pay-money
      name: { en: Madam Eel holds my debt, ru: Мой долг у мадам Мурены }
      system: { kind: trouble }
    - type: aspect
      icon: jump-across
      name: { en: The rooftops are mine, ru: Все крыши мои }
      system: { kind: character }
    - type: aspect
      icon: sparrow
      name: { en: Every urchin knows my whistle, ru: Мой свист знает каждый беспризорник }
      system: { kind: character }
    - from: fate-stunts/burglar
      system:
        aspect: { en: Chimney sweep turned burglar, ru: Из трубочистов — в домушники }
    - from: fate-stunts/roof-runner
      system:
        aspect: { en: The rooftops are mine, ru: Все крыши мои }
    - from: fate-stunts/moving-target
      system:
        aspect: { en: The rooftops are mine, ru: Все крыши мои }

doctor-heather:
  icon: plague-doctor-profile
  name: { en: Doctor Osip Heather, ru: Доктор Осип Вереск }
  system:
    approaches: { careful: 2, flashy: 1, quick: 1, forceful: 2, clever: 3, sneaky: 1 }
    approachNotes:
      clever: { en: "Symptoms first, then the diagnosis", ru: "Сначала симптомы, потом диагноз" }
      forceful: { en: Has set bones in a gale, ru: Вправлял кости в девятибалльный шторм }
    notes:
      en: |-
        After thirty years at sea the doctor opened a chemist's shop, meaning to rest. It has blown up twice. Lately his patients have been coming in with burns that water makes worse.

        **Play him** to work out what is going on, and keep the others on their feet.
      ru: |-
        После тридцати лет в море доктор открыл аптеку, чтобы пожить спокойно. Она взрывалась уже дважды. В последнее время к нему приходят с ожогами, которые от воды только хуже.

        **Берите его**, если любите разгадывать загадки и ставить друзей на ноги.
  items:
    - type: aspect
      icon: scalpel
      name: { en: Ship's surgeon come ashore, ru: Корабельный хирург на берегу }
      system: { kind: concept }
    - type: aspect
      icon: fizzing-flask
      name: { en: I only want to see what happens, ru: Я только проверю одну догадку }
      system: { kind: trouble }
    - type: aspect
      icon: round-bottom-flask
      name: { en: A laboratory in a carpet bag, ru: Лаборатория в саквояже }
      system: { kind: character }
    - type: aspect
      icon: spectacles
      name: { en: Everyone is a case history, ru: Любого вижу насквозь }
      system: { kind: character }
    - from: fate-stunts/field-medic
      system:
        aspect: { en: Ship's surgeon come ashore, ru: Корабельный хирург на берегу }
    - from: fate-stunts/alchemist
      system:
        aspect: { en: A laboratory in a carpet bag, ru: Лаборатория в саквояже }
    - from: fate-stunts/telling-detail
      system:
        aspect: { en: Everyone is a case history, ru: Любого вижу насквозь }
