make-way:
  icon: wax-seal
  name: { en: Make way, ru: Дорогу! }
  system:
    effect: bonus
    aspect: { en: A name that opens doors, ru: Громкая фамилия }
    approach: flashy
    action: overcome
    circumstance:
      en: such as a doorman, a sentry or a clerk
      ru: в лице привратника, часового или чиновника

all-eyes-on-me:
  icon: juggler
  name: { en: All eyes on me, ru: Гвоздь программы }
  system:
    effect: bonus
    aspect: { en: Child of the fairground, ru: Дитя балагана }
    approach: flashy
    action: advantage
    circumstance:
      en: by drawing attention away from a friend
      ru: выходкой, которая отвлекает внимание от друга

duellist:
  icon: fencer
  name: { en: Duellist, ru: Бретёр }
  system:
    effect: bonus
    aspect: { en: Never without an audience, ru: Без публики не дерусь }
    approach: flashy
    action: attack
    circumstance: { en: in single combat before witnesses, ru: в поединке при свидетелях }

quick-retort:
  icon: jester-hat
  name: { en: The last word, ru: Последнее слово }
  system:
    effect: bonus
    aspect: { en: A tongue like a razor, ru: Язык как бритва }
    approach: flashy
    action: defend
    circumstance: { en: against mockery or a public accusation, ru: от насмешек и публичных обвинений }
