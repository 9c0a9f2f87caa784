lie-low:
  icon: spy
  name: { en: Lie Low, ru: Уйти на дно }
  system:
    trigger:
      en: When you drop out of sight and let the police lose interest
      ru: Когда исчезаешь из виду и ждёшь, пока полиция остынет
    roll: none
    needsApproval: true
    outcomes:
      success:
        text:
          en: Say where you hide and what has to wait for you. The GM says how long it takes.
          ru: Расскажи, где прячешься и какие дела придётся отложить. Мастер скажет, надолго ли.
        effects: [{ kind: heat, amount: -1 }]

red-herring:
  icon: fish-corpse
  name: { en: Red Herring, ru: Красная сельдь }
  system:
    trigger:
      en: When you plant false evidence to send the police after someone else
      ru: Когда подбрасываешь ложные улики, чтобы пустить полицию по чужому следу
    roll: stat
    stat: wits
    illegal: true
    needsResources: true
    description:
      en: The original rules name this move and say what it is for. Its roll and outcomes are this system's addition.
      ru: В исходных правилах этот ход только упомянут. Бросок и исходы — дополнение этой системы.
    outcomes:
      success:
        text:
          en: The detectives swallow it whole, and your file goes to the bottom of the pile.
          ru: Сыщики глотают наживку, и твоё дело отправляется на дно стопки.
        effects: [{ kind: heat, amount: -2 }]
      partial:
        text:
          en: They take the bait, but it does not come free.
          ru: Наживку берут, но даром это не обходится.
        effects: [{ kind: heat, amount: -1 }]
        picks: 1
        options:
          - text: { en: A witness wants paying, ru: Свидетелю приходится заплатить }
            effects: [{ kind: bucks, amount: -1 }]
          - text: { en: Someone has to vouch for your story, ru: Кому-то приходится подтвердить твою версию }
            effects: [{ kind: debt, amount: 1 }]
          - text: { en: The fuss leaves you rattled, ru: После этой суеты у тебя сдают нервы }
            effects: [{ kind: modifier, amount: -1 }]
      miss:
        text:
          en: The forgery is spotted, and now it is evidence too.
          ru: Подделку распознают, и теперь она сама стала уликой.

buy-time:
  icon: sands-of-time
  name: { en: Buy Time, ru: Выиграть время }
  system:
    trigger:
      en: When you stall, mislead or block the road to put off what is coming
      ru: Когда тянешь время, путаешь следы или перекрываешь дорогу, чтобы отсрочить неизбежное
    roll: ask
    description:
      en: This move is this system's addition. The card asks which clock it moves.
      ru: Этот ход — дополнение этой системы. Какие часы он двигает, выбирают на карточке.
    outcomes:
      success:
        text:
          en: They go the long way round, and you can breathe.
          ru: Им приходится идти в обход, и можно перевести дух.
        effects: [{ kind: clock, amount: -2 }]
      partial:
        text:
          en: You win a few minutes, and pay for them.
          ru: Несколько минут выиграно, но не даром.
        effects: [{ kind: clock, amount: -1 }]
        picks: 1
        options:
          - text: { en: Someone has to be paid, ru: Кому-то приходится заплатить }
            effects: [{ kind: bucks, amount: -1 }]
          - text: { en: Your face is remembered, ru: Твоё лицо запоминают }
            effects: [{ kind: heat, amount: 1 }]
      miss:
        text:
          en: You only show them where to hurry.
          ru: Ты лишь показываешь им, куда спешить.
        effects: [{ kind: clock, amount: 1 }]
