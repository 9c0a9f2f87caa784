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
