black-eye:
  icon: bleeding-eye
  name: { en: Black eye, ru: Подбитый глаз }
  system:
    description:
      en: |-
        **Hurts** your aim and your first impression. **To treat it:** something cold, and a few quiet minutes.
      ru: |-
        **Мешает** целиться и внушать доверие. **Что поможет:** что-нибудь холодное и пять минут покоя.

winded:
  icon: lungs
  name: { en: Winded, ru: Сбитое дыхание }
  system:
    description:
      en: |-
        **Hurts** when you run or shout. **To treat it:** sit down and loosen your collar.
      ru: |-
        **Мешает** бегать и кричать. **Что поможет:** присесть и расстегнуть ворот.

twisted-ankle:
  icon: barefoot
  name: { en: Twisted ankle, ru: Подвёрнутая нога }
  system:
    description:
      en: |-
        **Hurts** when you jump or dodge. **To treat it:** a tight bandage.
      ru: |-
        **Мешает** прыгать и уворачиваться. **Что поможет:** тугая повязка.

ringing-ears:
  icon: human-ear
  name: { en: Ringing ears, ru: Звон в ушах }
  system:
    description:
      en: |-
        **Hurts** when you listen or keep your balance. **To treat it:** a spell of silence.
      ru: |-
        **Мешает** прислушиваться и держать равновесие. **Что поможет:** немного тишины.

seeing-red:
  icon: angry-eyes
  name: { en: Seeing red, ru: Вне себя от злости }
  system:
    description:
      en: |-
        **Hurts** whenever patience is called for. **To treat it:** a friend who talks you down.
      ru: |-
        **Мешает** ждать, слушать и действовать тонко. **Что поможет:** друг, который сумеет успокоить.

laughing-stock:
  icon: clown
  name: { en: Made a fool of, ru: Всеобщее посмешище }
  system:
    description:
      en: |-
        **Hurts** when you give orders or make threats. **To treat it:** laugh at yourself, and do it well.
      ru: |-
        **Мешает** приказывать и угрожать. **Что поможет:** удачная шутка над собой.
