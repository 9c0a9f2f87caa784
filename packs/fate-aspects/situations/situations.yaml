on-fire:
  icon: fire
  name: { en: The roof is on fire, ru: Крыша в огне }
  system:
    opposition: 3
    description:
      en: |-
        **Helps** to cut off a pursuit or force a decision. **Hurts** when the way out lies through the flames.
      ru: |-
        **Помогает** отрезать погоню и поторопить упрямых. **Мешает**, когда выход по ту сторону пламени.

pitch-dark:
  icon: candle-light
  name: { en: Pitch dark, ru: Хоть глаз выколи }
  system:
    opposition: 2
    description:
      en: |-
        **Helps** to hide and to ambush. **Hurts** when you aim, search or run.
      ru: |-
        **Помогает** прятаться и нападать из засады. **Мешает**, когда надо целиться, искать или бежать.

dense-crowd:
  icon: meeple-group
  name: { en: A jostling crowd, ru: Яблоку негде упасть }
  system:
    opposition: 2
    description:
      en: |-
        **Helps** to lose a tail or pick a pocket. **Hurts** when you hurry or draw a weapon.
      ru: |-
        **Помогает** оторваться от слежки или срезать кошелёк. **Мешает**, когда спешишь или берёшься за оружие.

thin-ice:
  icon: ice-cube
  name: { en: Thin ice, ru: Тонкий лёд }
  system:
    opposition: 2
    description:
      en: |-
        **Helps** the light against the heavy. **Hurts** as soon as anyone jumps.
      ru: |-
        **Помогает** лёгким против тяжёлых. **Мешает**, когда приходится прыгать или падать.

downpour:
  icon: heavy-rain
  name: { en: Pouring rain, ru: Льёт как из ведра }
  system:
    opposition: 1
    description:
      en: |-
        **Helps** to cover tracks and noise. **Hurts** when you climb or need a flame.
      ru: |-
        **Помогает** скрыть следы и шум. **Мешает**, когда нужно лезть по стене или высечь огонь.

alarm-raised:
  icon: ringing-bell
  name: { en: The alarm is up, ru: Поднята тревога }
  system:
    opposition: 3
    description:
      en: |-
        **Helps** to pass for one more running guard. **Hurts** at every gate and corner.
      ru: |-
        **Помогает** сойти в суматохе за своего. **Мешает**, когда надо миновать пост.

rope-bridge:
  icon: rope-bridge
  name: { en: A swaying rope bridge, ru: Шаткий подвесной мост }
  system:
    opposition: 2
    description:
      en: |-
        **Helps** one to hold off many. **Hurts** when you need both hands.
      ru: |-
        **Помогает** в одиночку сдержать толпу. **Мешает**, когда нужны обе руки.
