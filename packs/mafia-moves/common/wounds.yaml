patch-up:
  icon: sewing-needle
  name: { en: Patch Someone Up, ru: Заштопать }
  system:
    trigger:
      en: When you know enough medicine and treat a wound on a kitchen table
      ru: Когда ты смыслишь в медицине и берёшься за рану прямо на кухонном столе
    roll: stat
    stat: finesse
    description:
      en: This system's addition. Whether you count as a medic is for the GM to say.
      ru: Дополнение этой системы. Сойдёшь ли ты за медика, решает мастер.
    outcomes:
      success:
        text: { en: The stitches hold., ru: Швы держатся. }
        effects: [{ kind: wounds, amount: -1, subject: target }]
      partial:
        text: { en: "It works, after a fashion.", ru: "Получается, хоть и не без труда." }
        effects: [{ kind: wounds, amount: -1, subject: target }]
        picks: 1
        options:
          - text: { en: The druggist remembers your face, ru: Аптекарь запоминает твоё лицо }
            effects: [{ kind: heat, amount: 1 }]
          - text: { en: The patient is groggy with ether, ru: Пациента мутит от эфира }
            effects: [{ kind: modifier, amount: -1, subject: target }]
      miss:
        text:
          en: This is beyond you. They need a real doctor, and soon.
          ru: Тебе это не по силам. Нужен настоящий врач, и поскорее.
