last-knight:
  icon: black-knight-helm
  name: { en: Last knight of a disbanded order, ru: Последний рыцарь распущенного ордена }
  system:
    description:
      en: |-
        **Helps** in the saddle, under oath and among old soldiers. **Hurts** where the order is remembered with hatred.
      ru: |-
        **Помогает** в седле, в бою и среди старых солдат. **Мешает**, когда орден поминают недобрым словом.

hedge-witch:
  icon: cauldron
  name: { en: Village witch in the big city, ru: Деревенская ведьма в большом городе }
  system:
    description:
      en: |-
        **Helps** with herbs, curses and common sense. **Hurts** when manners and diplomas count.
      ru: |-
        **Помогает** разобраться в травах, порче и людях. **Мешает**, когда спрашивают диплом и манеры.

smuggler-captain:
  icon: ship-wheel
  name: { en: Smuggler captain without a ship, ru: Капитан контрабандистов без корабля }
  system:
    description:
      en: |-
        **Helps** to hide a cargo or find a crew. **Hurts** whenever a customs officer looks twice.
      ru: |-
        **Помогает** спрятать груз и набрать команду. **Мешает**, когда таможенник приглядывается к лицу.

runaway-heir:
  icon: crown
  name: { en: Runaway heir to a very small throne, ru: Беглый наследник крошечного престола }
  system:
    description:
      en: |-
        **Helps** to give orders and read a court. **Hurts** when someone has seen the face on the coins.
      ru: |-
        **Помогает** приказывать и понимать придворные интриги. **Мешает**, когда кто-то узнаёт профиль с монеты.

ghost-detective:
  icon: ghost
  name: { en: Detective who questions the dead, ru: "Сыщик, который допрашивает мёртвых" }
  system:
    description:
      en: |-
        **Helps** at the scene of a killing. **Hurts** when the dead want something in return.
      ru: |-
        **Помогает** на месте убийства. **Мешает**, когда покойники просят об ответной услуге.

clockwork-butler:
  icon: vintage-robot
  name: { en: Clockwork butler on the open road, ru: Заводной дворецкий на вольных хлебах }
  system:
    description:
      en: |-
        **Helps** to be tireless, exact and polite. **Hurts** in the rain, or far from a winding key.
      ru: |-
        **Помогает** не уставать, не ошибаться и не терять лица. **Мешает**, когда идёт дождь или кончается завод.

monster-hunter:
  icon: crossbow
  name: { en: Monster hunter who would rather talk, ru: "Охотник на чудовищ, которому их жаль" }
  system:
    description:
      en: |-
        **Helps** to track a beast and understand it. **Hurts** when the client wants a head.
      ru: |-
        **Помогает** выследить тварь и понять, чего она хочет. **Мешает**, когда заказчик требует голову.

sky-courier:
  icon: air-balloon
  name: { en: Fastest courier of the sky post, ru: Самый быстрый курьер небесной почты }
  system:
    description:
      en: |-
        **Helps** at height, at speed and at any gate. **Hurts** when a letter must go through, come what may.
      ru: |-
        **Помогает** на высоте, в спешке и у любых ворот. **Мешает**, когда письмо надо доставить во что бы то ни стало.
