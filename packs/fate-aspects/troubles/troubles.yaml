price-on-my-head:
  icon: wanted-reward
  name: { en: A price on my head, ru: За мою голову назначена награда }
  system:
    description:
      en: |-
        **Helps** to impress outlaws. **Hurts** in any town with a noticeboard.
      ru: |-
        **Помогает** произвести впечатление на разбойников. **Мешает**, когда на столбе висит твой портрет.

cannot-refuse-a-bet:
  icon: rolling-dices
  name: { en: I bet I can, ru: "Спорим, смогу?" }
  system:
    description:
      en: |-
        **Helps** to try what nobody sane would. **Hurts** once an enemy learns to say “you wouldn't dare”.
      ru: |-
        **Помогает** решиться на заведомое безумство. **Мешает**, когда враг догадывается взять тебя на слабо.

in-debt-to-the-guild:
  icon: pay-money
  name: { en: In debt to the wrong people, ru: Долг не тем людям }
  system:
    description:
      en: |-
        **Helps** because your creditors need you alive. **Hurts** when the collector calls at the worst moment.
      ru: |-
        **Помогает** выжить: мёртвые долгов не платят. **Мешает**, когда за процентами приходят в самый неподходящий час.

cannot-lie:
  icon: lips
  name: { en: Cursed to tell the truth, ru: Проклятие правды }
  system:
    description:
      en: |-
        **Helps** to be believed. **Hurts** at the first direct question.
      ru: |-
        **Помогает** добиться, чтобы тебе поверили. **Мешает**, когда задают прямой вопрос.

brother-on-the-other-side:
  icon: crossed-swords
  name: { en: My brother serves the enemy, ru: Брат служит врагу }
  system:
    description:
      en: |-
        **Helps** to guess the enemy's next step. **Hurts** when friends doubt you, or he is in your sights.
      ru: |-
        **Помогает** предугадать следующий шаг противника. **Мешает**, когда свои косятся, а на прицеле родная кровь.

must-know:
  icon: door-watcher
  name: { en: What's behind that door?, ru: А что за этой дверью? }
  system:
    description:
      en: |-
        **Helps** to find what was meant to stay hidden. **Hurts** when the door was locked for good reason.
      ru: |-
        **Помогает** найти то, что хотели спрятать. **Мешает**, когда дверь заперли не зря.

soft-heart:
  icon: bleeding-heart
  name: { en: A soft touch for every stray, ru: Не могу пройти мимо чужой беды }
  system:
    description:
      en: |-
        **Helps** to win the trust of the poor and the lost. **Hurts** when the tears are bait.
      ru: |-
        **Помогает** завоевать доверие обездоленных. **Мешает**, когда слёзы оказываются приманкой.

missing-year:
  icon: brain-leak
  name: { en: A year I cannot remember, ru: "Год, выпавший из памяти" }
  system:
    description:
      en: |-
        **Helps** when your hands know a skill that you never learned. **Hurts** when strangers remember it very well.
      ru: |-
        **Помогает** вдруг обнаружить у себя неожиданный навык. **Мешает**, когда незнакомцы помнят этот год отлично.
