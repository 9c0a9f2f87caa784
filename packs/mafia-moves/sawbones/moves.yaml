dig-out-the-bullet:
  icon: scalpel
  name: { en: Dig Out the Bullet, ru: Достать пулю }
  system:
    trigger:
      en: When you operate in your own back room, with all that you need
      ru: Когда оперируешь у себя в задней комнате, где всё под рукой
    roll: stat
    stat: finesse
    needsResources: true
    outcomes:
      success:
        text:
          en: The bullet rings in the dish. They will be up in days.
          ru: Пуля звякает о лоток. Через пару дней пациент встанет.
        effects:
          - { kind: wounds, amount: -2, subject: target }
          - { kind: credit, amount: 1 }
      partial:
        text: { en: They pull through., ru: Пациент выкарабкается. }
        effects: [{ kind: wounds, amount: -1, subject: target }]
        picks: 1
        options:
          - text: { en: It takes the last of your supplies, ru: Уходят последние запасы }
            effects: [{ kind: bucks, amount: -1 }]
          - text: { en: The neighbours hear the screams, ru: Соседи слышат крики }
            effects: [{ kind: heat, amount: 1 }]
      miss:
        text:
          en: It is lodged too deep. Only a hospital can help, and hospitals call the police.
          ru: Пуля сидит слишком глубоко. Поможет только больница, а оттуда звонят в полицию.

pick-me-up:
  icon: syringe
  name: { en: Pick-Me-Up, ru: Укол бодрости }
  system:
    trigger:
      en: When you give someone a shot to see them through the night
      ru: Когда делаешь укол, чтобы человек продержался до утра
    roll: stat
    stat: wits
    outcomes:
      success:
        text:
          en: They feel wonderful, and take +2 to their next roll.
          ru: "Пациенту море по колено: +2 к его следующему броску."
        effects: [{ kind: modifier, amount: 2, subject: target }]
      partial:
        text:
          en: They take +2 to their next Might roll, and −1 to their next Wits roll.
          ru: Пациент получает +2 к следующему броску Мощи и −1 к следующему броску Смекалки.
        effects:
          - { kind: modifier, amount: 2, subject: target, scope: might }
          - { kind: modifier, amount: -1, subject: target, scope: wits }
      miss:
        text:
          en: Wrong dose. They take −1 to their next roll.
          ru: "Доза не та: −1 к следующему броску пациента."
        effects: [{ kind: modifier, amount: -1, subject: target }]

natural-causes:
  icon: coffin
  name: { en: Natural Causes, ru: Естественные причины }
  system:
    trigger:
      en: When you write a death certificate that lets someone off the hook
      ru: Когда выписываешь свидетельство о смерти, которое кого-то выгораживает
    roll: stat
    stat: bureaucracy
    illegal: true
    outcomes:
      success:
        text: { en: A weak heart. The case is closed., ru: Слабое сердце. Дело закрыто. }
        effects:
          - { kind: heat, amount: -1, subject: target }
          - { kind: credit, amount: 1 }
      partial:
        text:
          en: It passes, because the coroner chooses not to look.
          ru: Бумага проходит, потому что коронер согласен не присматриваться.
        effects:
          - { kind: heat, amount: -1, subject: target }
          - { kind: debt, amount: 1 }
      miss:
        text: { en: The widow demands an autopsy., ru: Вдова требует вскрытия. }

prescription:
  icon: medicine-pills
  name: { en: For Medicinal Purposes, ru: Строго по рецепту }
  system:
    trigger:
      en: When you sell a pad of prescriptions for whiskey
      ru: Когда распродаёшь пачку рецептов на виски
    roll: stat
    stat: bureaucracy
    illegal: true
    outcomes:
      success:
        text: { en: The whole street has a cough., ru: Кашляет вся улица. }
        effects: [{ kind: bucks, amount: 1 }]
      partial:
        text:
          en: It pays, but an inspector is counting the forms.
          ru: Деньги идут, но инспектор уже пересчитывает бланки.
        effects:
          - { kind: bucks, amount: 1 }
          - { kind: heat, amount: 1 }
      miss:
        text:
          en: The last patient shows you his badge.
          ru: Последний пациент предъявляет жетон.

professional-opinion:
  icon: anatomy
  name: { en: Professional Opinion, ru: Врачебный взгляд }
  system:
    trigger:
      en: When you take a close look at a wound or a body
      ru: Когда внимательно осматриваешь рану или тело
    roll: none
    outcomes:
      success:
        text:
          en: The GM tells you with what, when and from where it was done. Take +1 to your next Wits roll.
          ru: Мастер говорит, чем, когда и откуда это сделали. Получи +1 к следующему броску Смекалки.
        effects: [{ kind: modifier, amount: 1, scope: wits }]
