deep-cut:
  icon: ragged-wound
  name: { en: Deep cut, ru: Глубокий порез }
  system:
    description:
      en: |-
        **Hurts** under strain, and leaves a trail. **To treat it:** a needle, thread and clean water.
      ru: |-
        **Мешает** напрягаться и не оставлять следов. **Что поможет:** игла, нитка и чистая вода.

cracked-ribs:
  icon: ribcage
  name: { en: Cracked ribs, ru: Трещина в рёбрах }
  system:
    description:
      en: |-
        **Hurts** when you lift, wrestle or laugh. **To treat it:** strapping and a night in bed.
      ru: |-
        **Мешает** поднимать тяжести, бороться и смеяться. **Что поможет:** перевязка и ночь в постели.

burnt-hands:
  icon: fire-punch
  name: { en: Burnt hands, ru: Обожжённые ладони }
  system:
    description:
      en: |-
        **Hurts** your grip and any fine work. **To treat it:** salve and fresh dressings.
      ru: |-
        **Мешает** держать оружие и делать тонкую работу. **Что поможет:** мазь и свежие бинты.

concussion:
  icon: knocked-out-stars
  name: { en: Concussion, ru: Голова идёт кругом }
  system:
    description:
      en: |-
        **Hurts** when you think or turn quickly. **To treat it:** a dark room and someone to watch over you.
      ru: |-
        **Мешает** соображать и резко двигаться. **Что поможет:** тёмная комната и сиделка.

poisoned:
  icon: vomiting
  name: { en: Poison in the blood, ru: Яд в крови }
  system:
    description:
      en: |-
        **Hurts** in any long effort. **To treat it:** name the poison, then find the antidote.
      ru: |-
        **Мешает** выдерживать долгое усилие. **Что поможет:** опознать яд и достать противоядие.

lost-nerve:
  icon: screaming
  name: { en: Jumping at shadows, ru: Страх каждой тени }
  system:
    description:
      en: |-
        **Hurts** when you are alone or in the dark. **To treat it:** tell someone what you saw.
      ru: |-
        **Мешает** действовать в одиночку и в темноте. **Что поможет:** рассказать кому-нибудь об увиденном.
