skilled-fighter:
  icon: sword-clash
  name: { en: Skilled fighter, ru: Искусный боец }
  system:
    effect: counter
    aspect: { en: Veteran of a hundred duels, ru: Сотня поединков за плечами }
    amount: 2
    circumstance: { en: against a physical attack, ru: от физической атаки }

field-medic:
  icon: medical-pack
  name: { en: Field medic, ru: Полевой медик }
  system:
    effect: heal
    aspect: { en: Surgeon under fire, ru: Хирург под огнём }

trap-master:
  icon: wolf-trap
  name: { en: Trap master, ru: Мастер ловушек }
  system:
    effect: defendTraps
    aspect: { en: A snare on every path, ru: Капкан на каждой тропе }
