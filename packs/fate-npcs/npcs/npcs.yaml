madam-eel:
  icon: eel
  linked: true
  name: { en: Madam Eel, ru: Мадам Мурена }
  system:
    approaches: { careful: 2, flashy: 2, quick: 1, forceful: 0, clever: 3, sneaky: 4 }
    notes:
      en: |-
        She lends to the whole quay and has never been heard to raise her voice.
      ru: |-
        Она ссужает деньгами всю пристань, и никто не слышал, чтобы она повысила голос.
    gmNotes:
      en:
        She is burning out her debtors so as to take their waterfront plots. She bargains before she fights, and
        concedes as soon as her name is at risk.
      ru: Она выжигает должников, чтобы забрать их участки у воды. Сначала торгуется и только потом дерётся;
        сдаётся, как только под угрозой оказывается её имя.
  items:
    - type: aspect
      icon: queen-crown
      name: { en: Uncrowned queen of the docks, ru: Некоронованная королева доков }
      system: { kind: concept }
    - type: aspect
      icon: book-cover
      name: { en: Writes everything down, ru: Всё записывает в гроссбух }
      system: { kind: trouble }
    - type: aspect
      icon: key
      name: { en: The governor is her debtor too, ru: Губернатор тоже её должник }
      system: { kind: character, hidden: true }
    - from: fate-stunts/wealthy
      system:
        aspect: { en: Uncrowned queen of the docks, ru: Некоронованная королева доков }
    - from: fate-stunts/rumour-monger
      system:
        aspect: { en: Uncrowned queen of the docks, ru: Некоронованная королева доков }

lieutenant-corvin:
  icon: swords-emblem
  name: { en: Lieutenant Corvin, ru: Поручик Корвин }
  system:
    approaches: { careful: 0, flashy: 3, quick: 2, forceful: 2, clever: 1, sneaky: 1 }
    boxes: 2
    consequenceSlots: { mild: 1, moderate: 0, severe: 0 }
    notes:
      en: |-
        The governor's nephew, the new head of the watch, and sadly as good with a sword as he says.
      ru: |-
        Племянник губернатора, новый начальник стражи и, увы, именно такой хороший фехтовальщик, каким себя считает.
    gmNotes:
      en:
        He is paid to reach every fire late. He accepts any challenge made in public, and would change sides to be
        called a hero.
      ru: Ему платят за то, чтобы стража опаздывала на пожары. Примет любой вызов, брошенный при людях, и
        переметнётся, если пообещать ему славу героя.
  items:
    - type: aspect
      icon: saber-slash
      name: { en: First blade of the garrison, ru: Первая шпага гарнизона }
      system: { kind: concept }
    - type: aspect
      icon: poker-hand
      name: { en: Up to his ears in card debts, ru: По уши в карточных долгах }
      system: { kind: trouble, hidden: true }
    - from: fate-stunts/duellist
      system:
        aspect: { en: First blade of the garrison, ru: Первая шпага гарнизона }

salamander:
  icon: salamander
  name: { en: The salamander, ru: Саламандра }
  system:
    approaches: { careful: -1, flashy: 3, quick: 3, forceful: 4, clever: 0, sneaky: 1 }
    boxes: 3
    consequenceSlots: { mild: 1, moderate: 1, severe: 0 }
    notes:
      en: |-
        A lizard as long as a rowing boat. Cobblestones soften where it lies.
      ru: |-
        Ящерица длиной с лодку. Там, где она полежит, плавится мостовая.
    gmNotes:
      en:
        Madam Eel's people stole its egg, and carry it past whatever they want burnt. Give the egg back, and it
        leaves for good.
      ru:
        Люди мадам Мурены украли её яйцо и проносят его мимо всего, что нужно сжечь. Если вернуть яйцо, она уйдёт
        навсегда.
  items:
    - type: aspect
      icon: fire
      name: { en: Living fire, ru: Живой огонь }
      system: { kind: concept }
    - type: aspect
      icon: dinosaur-egg
      name: { en: Searching for her egg, ru: Ищет своё яйцо }
      system: { kind: trouble, hidden: true }
    - from: fate-stunts/berserker
      name: { en: Searing bite, ru: Раскалённые челюсти }
      system:
        aspect: { en: Living fire, ru: Живой огонь }

night-watchman:
  icon: old-lantern
  name: { en: Night watchman, ru: Ночной сторож }
  system:
    ratedBy: knacks
    goodAt: { en: "Hearing a noise, raising the alarm", ru: "Услышать шорох, поднять тревогу" }
    badAt: { en: "Running, refusing a drink", ru: "Бегать, отказываться от угощения" }
    boxes: 1
    consequenceSlots: { mild: 0, moderate: 0, severe: 0 }
    notes:
      en: |-
        A rattle, a lantern, and forty years at the same gate.
      ru: |-
        Колотушка, фонарь и сорок лет у одних и тех же ворот.
    gmNotes:
      en: He saw who carried the smoking basket, and nobody has thought to ask him.
      ru: Он видел, кто нёс дымящуюся корзину, но спросить его никто не догадался.
  items:
    - type: aspect
      icon: whistle
      name:
        en: Sees more than he is paid to
        ru: Видит больше, чем положено за такое жалованье
      system: { kind: concept }
