codebreaker:
  icon: scroll-unfurled
  name: { en: Codebreaker, ru: Дешифровщик }
  system:
    effect: bonus
    aspect: { en: Reads six dead languages, ru: Шесть мёртвых языков }
    approach: clever
    action: overcome
    circumstance:
      en: such as a cipher, a riddle or an old inscription
      ru: вроде шифра, загадки или древней надписи

telling-detail:
  icon: sherlock-holmes
  name: { en: Telling detail, ru: Говорящая мелочь }
  system:
    effect: bonus
    aspect: { en: Notices everything, ru: От меня ничего не скроешь }
    approach: clever
    action: advantage
    circumstance:
      en: by studying someone's looks and habits
      ru: из наблюдений за чужой внешностью и привычками

weak-spot:
  icon: achilles-heel
  name: { en: Weak spot, ru: Слабое место }
  system:
    effect: bonus
    aspect: { en: Knows the bestiary by heart, ru: Бестиарий наизусть }
    approach: clever
    action: attack
    circumstance: { en: a creature that I have studied, ru: "существо, повадки которого знаю" }

it-does-not-add-up:
  icon: scales
  name: { en: It doesn't add up, ru: Не сходится }
  system:
    effect: bonus
    aspect: { en: Trusts only the evidence, ru: Верю только фактам }
    approach: clever
    action: defend
    circumstance: { en: against lies and illusions, ru: от лжи и наваждений }
