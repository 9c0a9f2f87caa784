barber:
  icon: razor
  name: { en: Enzo Bellini, ru: Энцо Беллини }
  system:
    occupation: { en: Barber, ru: Цирюльник }
    rank: civilian
    description:
      en: |-
        Shaves half of City Hall, and hears all that they say. Wants his son kept out of the business.
      ru: |-
        Бреет половину мэрии и слышит всё, о чём там говорят. Просит не подпускать его сына к делам.

operator:
  icon: rotary-phone
  name: { en: Mabel Finch, ru: Мейбл Финч }
  system:
    occupation: { en: Telephone operator, ru: Телефонистка }
    rank: civilian
    description:
      en: |-
        Can listen in on a call, or lose one. Adores being let in on a secret, and can barely keep it.
      ru: |-
        Может подслушать разговор или оборвать его. Обожает тайны и с трудом держит их при себе.

patrolman:
  icon: police-officer-head
  name: { en: Pat Doyle, ru: Пэт Дойл }
  system:
    occupation: { en: Patrolman, ru: Патрульный }
    rank: associate
    description:
      en: |-
        Can be on another street at the right time. Six children; must never be seen with you.
      ru: |-
        В нужный час окажется на другой улице. У него шестеро детей, и вместе вас видеть не должны.

priest:
  icon: church
  name: { en: Father Anselmo, ru: Отец Ансельмо }
  system:
    occupation: { en: Parish priest, ru: Приходский священник }
    rank: civilian
    description:
      en: |-
        Will hide anyone for a night, or carry a word to an enemy. Guns stay outside.
      ru: |-
        Укроет на ночь любого и передаст слово врагу. Оружие велит оставлять за порогом.

reporter:
  icon: newspaper
  name: { en: Vera Lane, ru: Вера Лейн }
  system:
    occupation: { en: Crime reporter, ru: Репортёр уголовной хроники }
    rank: civilian
    description:
      en: |-
        Can print a story or sit on one, but only in return for a better one.
      ru: |-
        Может напечатать историю или придержать её, но только в обмен на другую, получше.

pawnbroker:
  icon: diamond-ring
  name: { en: Otto Kranz, ru: Отто Кранц }
  system:
    occupation: { en: Pawnbroker, ru: Хозяин ломбарда }
    rank: associate
    description:
      en: |-
        Buys without questions at a third of the price, and remembers who brought what.
      ru: |-
        Берёт без вопросов за треть цены и помнит, кто что принёс.

mechanic:
  icon: auto-repair
  name: { en: Rosie Kowalski, ru: Рози Ковальски }
  system:
    occupation: { en: Mechanic, ru: Автомеханик }
    rank: associate
    description:
      en: |-
        Has a car to lend until morning. Charges by the bullet hole.
      ru: |-
        Одолжит машину до утра. Счёт выставляет по числу пробоин.

nurse:
  icon: nurse-female
  name: { en: Agnes Moran, ru: Агнес Моран }
  system:
    occupation: { en: Night nurse, ru: Ночная медсестра }
    rank: civilian
    description:
      en: |-
        Has the keys to the dispensary and the hospital's back door. Her brother bets on slow horses.
      ru: |-
        У неё ключи от больничной аптеки и чёрного хода. Её брат вечно ставит не на тех лошадей.

docker:
  icon: cargo-crane
  name: { en: Big Sal, ru: Большой Сэл }
  system:
    occupation: { en: Dock foreman, ru: Бригадир докеров }
    rank: soldier
    description:
      en: |-
        Can lose a crate or find twenty strong men. Will not break a strike for anyone.
      ru: |-
        Может потерять ящик или найти двадцать крепких парней. Срывать забастовку не станет ни для кого.

newsboy:
  icon: running-shoe
  name: { en: Nicky Two Cents, ru: Ники Два Цента }
  system:
    occupation: { en: Newsboy, ru: Мальчишка-газетчик }
    rank: civilian
    description:
      en: |-
        Watches any door all day for a hot dinner. Wants to be just like you.
      ru: |-
        За горячий обед целый день следит за любой дверью. Мечтает стать таким, как ты.

clerk:
  icon: stamper
  name: { en: Edith Pruitt, ru: Эдит Прюитт }
  system:
    occupation: { en: Court clerk, ru: Секретарь суда }
    rank: civilian
    description:
      en: |-
        Sees each warrant a day before it is served. Two years from her pension, and frightened.
      ru: |-
        Видит каждый ордер за день до обыска. До пенсии ей два года, и она боится.

undertaker:
  icon: tombstone
  name: { en: Silvio Grasso, ru: Сильвио Грассо }
  system:
    occupation: { en: Undertaker, ru: Гробовщик }
    rank: soldier
    description:
      en: |-
        His hearse is never stopped, and some of his coffins have two floors. Likes a day's notice.
      ru: |-
        Его катафалк не останавливают, а у иных гробов двойное дно. Просит предупреждать за сутки.
