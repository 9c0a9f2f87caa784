broken-leg:
  icon: broken-bone
  name: { en: Broken leg, ru: Перелом ноги }
  system:
    description:
      en: |-
        **Hurts** at every step. **To treat it:** a bonesetter, a splint and a crutch.
      ru: |-
        **Мешает** ходить без посторонней помощи. **Что поможет:** костоправ, лубок и костыль.

run-through:
  icon: pierced-body
  name: { en: Run through, ru: Сквозная рана }
  system:
    description:
      en: |-
        **Hurts** in all that you cannot do lying down. **To treat it:** a surgeon, and soon.
      ru: |-
        **Мешает** во всём, чего не сделать лёжа. **Что поможет:** хирург, и как можно скорее.

blinded:
  icon: blindfold
  name: { en: Blinded, ru: Пелена на глазах }
  system:
    description:
      en: |-
        **Hurts** in all that needs sight. **To treat it:** a rare remedy and days under a bandage.
      ru: |-
        **Мешает** во всём, для чего нужно зрение. **Что поможет:** редкое снадобье и много дней в повязке.

withering-curse:
  icon: cursed-star
  name: { en: Withering curse, ru: Иссушающее проклятие }
  system:
    description:
      en: |-
        **Hurts** your strength, more with each sunset. **To treat it:** find who laid it, and learn their terms.
      ru: |-
        **Мешает** собраться с силами, особенно после заката. **Что поможет:** найти того, кто его наложил, и узнать условие.

branded-traitor:
  icon: prisoner
  name: { en: Branded a traitor, ru: Клеймо предателя }
  system:
    description:
      en: |-
        **Hurts** whenever you ask for help or shelter. **To treat it:** proof, shown in public.
      ru: |-
        **Мешает** просить помощи и крова. **Что поможет:** доказательства, предъявленные при всех.

broken-faith:
  icon: broken-heart
  name: { en: Nothing left to believe in, ru: Верить больше не во что }
  system:
    description:
      en: |-
        **Hurts** when you must resist or inspire. **To treat it:** someone who needs you all the same.
      ru: |-
        **Мешает** стоять на своём и вести за собой. **Что поможет:** человек, которому без тебя не справиться.
