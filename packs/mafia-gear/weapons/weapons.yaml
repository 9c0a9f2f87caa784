brass-knuckles:
  icon: brass-knuckles
  name: { en: Brass knuckles, ru: Кастет }
  system:
    rating: 1
    power: 1
    description:
      en: |-
        Fits any pocket, and goes down a drain in a second.

        *This system's addition.*
      ru: |-
        Помещается в любой карман и за секунду исчезает в водостоке.

        *Дополнение этой системы.*

stiletto:
  icon: stiletto
  name: { en: Stiletto, ru: Стилет }
  system:
    rating: 0
    power: 2
    description:
      en: |-
        Silent, if you can get close enough to embrace them.

        *This system's addition.*
      ru: |-
        Бесшумен, если подойти на расстояние объятия.

        *Дополнение этой системы.*

baseball-bat:
  icon: baseball-bat
  name: { en: Baseball bat, ru: Бейсбольная бита }
  system:
    rating: 2
    power: 1
    description:
      en: |-
        Hard to miss with. Keep a ball and a glove in the car for the police.

        *This system's addition.*
      ru: |-
        Промахнуться трудно. Для полиции держи в машине мяч и перчатку.

        *Дополнение этой системы.*

garrotte:
  icon: rope-coil
  name: { en: Garrotte, ru: Удавка }
  system:
    rating: -1
    power: 3
    description:
      en: |-
        Only from behind, and only if they have no idea.

        *This system's addition.*
      ru: |-
        Только со спины и только пока жертва ничего не подозревает.

        *Дополнение этой системы.*

derringer:
  icon: pistol-gun
  name: { en: Derringer, ru: Дерринджер }
  system:
    rating: 0
    power: 1
    description:
      en: |-
        Two shots across a card table. A quick search will miss it.

        *This system's addition.*
      ru: |-
        Два выстрела через карточный стол. При беглом обыске его не находят.

        *Дополнение этой системы.*

revolver:
  icon: revolver
  name: { en: "Revolver, .38", ru: Револьвер 38-го калибра }
  system:
    rating: 1
    power: 2
    description:
      en: |-
        Never jams, and leaves no cases on the floor.

        *This system's addition.*
      ru: |-
        Не заклинивает и не оставляет гильз на полу.

        *Дополнение этой системы.*

army-pistol:
  icon: colt-m1911
  name: { en: "Army automatic, .45", ru: Армейский кольт }
  system:
    rating: 2
    power: 2
    description:
      en: |-
        Came home from the war in someone's kitbag. Its number is on a list.

        *This system's addition.*
      ru: |-
        Приехал с войны в чьём-то вещмешке. Его номер значится в описи.

        *Дополнение этой системы.*

sawn-off:
  icon: sawed-off-shotgun
  name: { en: Lupara, ru: Лупара }
  system:
    rating: 0
    power: 3
    description:
      en: |-
        A sawn-off from the old country. Useless across a street, and final across a room.

        *This system's addition.*
      ru: |-
        Обрез со старой родины. Через улицу бесполезен, через комнату неотвратим.

        *Дополнение этой системы.*

tommy-gun:
  icon: thompson-m1928
  name: { en: Tommy gun, ru: Автомат Томпсона }
  system:
    rating: 2
    power: 3
    description:
      en: |-
        The family hands one out for a job and wants it back. Every burst makes the front page.

        *This system's addition.*
      ru: |-
        Семья выдаёт его на дело и требует обратно. Каждая очередь попадает на первую полосу.

        *Дополнение этой системы.*

hunting-rifle:
  icon: winchester-rifle
  name: { en: Hunting rifle, ru: Охотничий винчестер }
  system:
    rating: 1
    power: 3
    description:
      en: |-
        Needs a window, a rest and time. No coat will hide it.

        *This system's addition.*
      ru: |-
        Нужны окно, упор и время. Под пальто его не спрячешь.

        *Дополнение этой системы.*
