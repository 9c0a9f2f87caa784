leader:
  icon: public-speaker
  name: { en: Leader, ru: Лидер }
  system:
    effect: bonus
    aspect: { en: Born leader, ru: Прирождённый лидер }
    approach: flashy
    action: advantage
    circumstance: { en: by speaking to a crowd, ru: речью перед публикой }

magic-traps:
  icon: magic-swirl
  name: { en: Magic traps, ru: Магические ловушки }
  system:
    effect: trap
    aspect: { en: Weaver of magic traps, ru: Мастер магических ловушек }
    creates: { en: Magic traps, ru: Магические ловушки }
    circumstance: { en: against anyone who moves, ru: против всякого перемещения }

smoke-bombs:
  icon: smoke-bomb
  name: { en: Smoke bombs, ru: Дымовые бомбы }
  system:
    effect: aspect
    aspect: { en: Pockets full of smoke bombs, ru: Полные карманы дымовых бомб }
    creates: { en: Acrid smoke, ru: Едкий дым }
    circumstance: { en: when I am indoors, ru: если нахожусь в помещении }

berserker:
  icon: swordman
  name: { en: Berserker, ru: Берсерк }
  system:
    effect: wound
    aspect: { en: Battle fury, ru: Боевая ярость }
    approach: forceful
    severity: mild
    circumstance: { en: in close combat, ru: в ближнем бою }
