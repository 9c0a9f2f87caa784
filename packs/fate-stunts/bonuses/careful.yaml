steady-hands:
  icon: gears
  name: { en: Steady hands, ru: Твёрдая рука }
  system:
    effect: bonus
    aspect: { en: Raised by a clockmaker, ru: Детство в часовой мастерской }
    approach: careful
    action: overcome
    circumstance: { en: such as a lock or a trap's mechanism, ru: вроде замка или механизма ловушки }

tracker:
  icon: footprint
  name: { en: Tracker, ru: Следопыт }
  system:
    effect: bonus
    aspect: { en: Every trail tells a story, ru: Земля всё помнит }
    approach: careful
    action: advantage
    circumstance: { en: by reading tracks, ru: с помощью найденных следов }

one-shot:
  icon: crosshair
  name: { en: One shot, ru: Один выстрел }
  system:
    effect: bonus
    aspect: { en: A hunter's patience, ru: Терпение охотника }
    approach: careful
    action: attack
    circumstance: { en: from a position that I chose beforehand, ru: с заранее выбранной позиции }

behind-the-shield:
  icon: round-shield
  name: { en: Behind the shield, ru: Глухая оборона }
  system:
    effect: bonus
    aspect: { en: Ten years in the front rank, ru: Десять лет в первой шеренге }
    approach: careful
    action: defend
    circumstance: { en: with a shield or from behind cover, ru: щитом или из-за укрытия }
