burglar:
  icon: lockpicks
  name: { en: Burglar, ru: Взломщик }
  system:
    effect: fact
    aspect: { en: Expert burglar, ru: Отличный взломщик }
    uses: { max: 3 }
    benefit:
      en: turn out to have the right tools for a break-in, even after being searched
      ru: достать подходящий инструмент для взлома, даже после обыска

librarian:
  icon: bookshelf
  name: { en: Librarian, ru: Библиотекарь }
  system:
    effect: fact
    aspect: { en: At home among books, ru: Жизнь среди книг }
    uses: { max: 1 }
    benefit: { en: dig up part of what we need to know, ru: разыскать часть нужных нам сведений }
    circumstance: { en: in a library or an archive, ru: в библиотеке или архиве }

wealthy:
  icon: two-coins
  name: { en: Wealthy, ru: Богач }
  system:
    effect: fact
    aspect: { en: Money is no object, ru: Денег куры не клюют }
    uses: { max: 2 }
    benefit: { en: buy off anyone who has a price, ru: "дать взятку тому, у кого есть своя цена" }

alchemist:
  icon: round-bottom-flask
  name: { en: Alchemist, ru: Алхимик }
  system:
    effect: fact
    aspect: { en: Tireless alchemist, ru: Неутомимый алхимик }
    uses: { max: 1 }
    benefit:
      en: brew, from whatever is at hand, any potion that the world's magic allows
      ru: сварить из чего придётся любое зелье, какое допускает магия мира

illusionist:
  icon: two-shadows
  name: { en: Illusionist, ru: Иллюзионист }
  system:
    effect: cancelAttack
    aspect: { en: Never quite where you see me, ru: "Я не там, где кажется" }
    uses: { max: 3 }
    circumstance: { en: if it is a physical one, ru: если она физическая }
