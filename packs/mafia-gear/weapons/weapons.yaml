brass-knuckles:
  icon: brass-knuckles
  name: { en: Brass knuckles, ru: Кастет }
  system:
    rating: 1
    power: 1
    description:
      en: |-
        Fits any pocket, and goes down a drain in a second.
      ru: |-
        Помещается в любой карман и за секунду исчезает в водостоке.

stiletto:
  icon: stiletto
  name: { en: Stiletto, ru: Стилет }
  system:
    rating: 0
    power: 2
    description:
      en: |-
        Silent, if you can get close enough to embrace them.
      ru: |-
        Бесшумен, если подойти на расстояние объятия.

baseball-bat:
  icon: baseball-bat
  name: { en: Baseball bat, ru: Бейсбольная бита }
  system:
    rating: 2
    power: 1
    description:
      en: |-
        Hard to miss with. Keep a ball and a glove in the car for the police.
      ru: |-
        Промахнуться трудно. Для полиции держи в машине мяч и перчатку.

garrotte:
  icon: rope-coil
  name: { en: Garrotte, ru: Удавка }
  system:
    rating: -1
    power: 3
    description:
      en: |-
        Only from behind, and only if they have no idea.
      ru: |-
        Только со спины и только пока жертва ничего не подозревает.

derringer:
  icon: pistol-gun
  name: { en: Derringer, ru: Дерринджер }
  system:
    rating: 0
    power: 1
    description:
      en: |-
        Two shots across a card table. A quick search will miss it.
      ru: |-
        Два выстрела через карточный стол. При беглом обыске его не находят.

revolver:
  icon: revolver
  name: { en: "Revolver, .38", ru: Револьвер 38-го калибра }
  system:
    rating: 1
    power: 2
    description:
      en: |-
        Never jams, and leaves no cases on the floor.
      ru: |-
        Не заклинивает и не оставляет гильз на полу.

army-pistol:
  icon: colt-m1911
  name: { en: "Army automatic, .45", ru: Армейский кольт }
  system:
    rating: 2
    power: 2
    description:
      en: |-
        Came home from the war in someone's kitbag. Its number is on a list.
      ru: |-
        Приехал с войны в чьём-то вещмешке. Его номер значится в описи.

sawn-off:
  icon: sawed-off-shotgun
  name: { en: Lupara, ru: Лупара }
  system:
    rating: 0
    power: 3
    description:
      en: |-
        A sawn-off from the old country. Useless across a street, and final across a room.
      ru: |-
        Обрез со старой родины. Через улицу бесполезен, через комнату неотвратим.

tommy-gun:
  icon: thompson-m1928
  name: { en: Tommy gun, ru: Автомат Томпсона }
  system:
    rating: 2
    power: 3
    description:
      en: |-
        The family hands one out for a job and wants it back. Every burst makes the front page.
      ru: |-
        Семья выдаёт его на дело и требует обратно. Каждая очередь попадает на первую полосу.

hunting-rifle:
  icon: winchester-rifle
  name: { en: Hunting rifle, ru: Охотничий винчестер }
  system:
    rating: 1
    power: 3
    description:
      en: |-
        Needs a window, a rest and time. No coat will hide it.
      ru: |-
        Нужны окно, упор и время. Под пальто его не спрячешь.
