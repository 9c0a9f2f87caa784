roof-runner:
  icon: jump-across
  name: { en: Roof runner, ru: По крышам }
  system:
    effect: bonus
    aspect: { en: Streets are for slow people, ru: Улицы — для тихоходов }
    approach: quick
    action: overcome
    circumstance: { en: in a chase through town, ru: во время погони по городу }

sleight-of-hand:
  icon: snatch
  name: { en: Sleight of hand, ru: Ловкость рук }
  system:
    effect: bonus
    aspect: { en: Faster than the eye, ru: Рука быстрее глаза }
    approach: quick
    action: advantage
    circumstance:
      en: by snatching something from an opponent
      ru: с помощью вещи, выхваченной у противника

first-strike:
  icon: quick-slash
  name: { en: First strike, ru: Первый удар }
  system:
    effect: bonus
    aspect: { en: "Strike first, talk later", ru: "Сначала бью, потом спрашиваю" }
    approach: quick
    action: attack
    circumstance:
      en: before my target has acted in this fight
      ru: того, кто ещё не действовал в этом бою

moving-target:
  icon: dodging
  name: { en: Moving target, ru: Попробуй попади }
  system:
    effect: bonus
    aspect: { en: Never stands still, ru: Ни секунды на месте }
    approach: quick
    action: defend
    circumstance: { en: against anything shot or thrown, ru: "от выстрелов и всего, что в меня бросают" }
