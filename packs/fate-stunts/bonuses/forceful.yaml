battering-ram:
  icon: broken-wall
  name: { en: Battering ram, ru: Таран }
  system:
    effect: bonus
    aspect: { en: Doors are only a suggestion, ru: Стучу один раз }
    approach: forceful
    action: overcome
    circumstance: { en: "that can be broken, bent or lifted", ru: "вроде двери, решётки или завала" }

iron-grip:
  icon: grab
  name: { en: Iron grip, ru: Мёртвая хватка }
  system:
    effect: bonus
    aspect: { en: Champion of the wrestling ring, ru: Чемпион борцовского круга }
    approach: forceful
    action: advantage
    circumstance: { en: by seizing someone or pinning them down, ru: в борьбе без оружия }

wide-swing:
  icon: sword-spin
  name: { en: Wide swing, ru: "Раззудись, плечо" }
  system:
    effect: bonus
    aspect: { en: "The more, the merrier", ru: "Чем больше врагов, тем веселее" }
    approach: forceful
    action: attack
    circumstance: { en: while outnumbered, ru: превосходящего числом врага }

bodyguard:
  icon: surrounded-shield
  name: { en: Bodyguard, ru: Живая стена }
  system:
    effect: bonus
    aspect: { en: Over my dead body, ru: Только через мой труп }
    approach: forceful
    action: defend
    circumstance: { en: while someone shelters behind me, ru: и прикрываю собой другого }
