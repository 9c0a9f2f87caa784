getaway:
  icon: city-car
  name: { en: Getaway, ru: Уйти от погони }
  system:
    trigger:
      en: When you put your foot down with sirens behind you
      ru: Когда давишь на газ, а сзади воют сирены
    roll: stat
    stat: finesse
    illegal: true
    outcomes:
      success:
        text:
          en: Three turns later the mirror is empty.
          ru: Три поворота — и в зеркале пусто.
      partial:
        text: { en: You lose them., ru: Погоня отстаёт. }
        picks: 1
        options:
          - text: { en: They got your number, ru: Твой номер успевают записать }
            effects: [{ kind: heat, amount: 1 }]
          - text: { en: The car needs a new side, ru: Машине нужен новый бок }
            effects: [{ kind: bucks, amount: -1 }]
          - text: { en: You meet the windscreen, ru: Ты встречаешься с лобовым стеклом }
            effects: [{ kind: wounds, amount: 1 }]
      miss:
        text:
          en: A roadblock. From here it is on foot.
          ru: Улица перекрыта. Дальше пешком.

night-run:
  icon: truck
  name: { en: Night Run, ru: Ночной рейс }
  system:
    trigger:
      en: When you buy a load across the county line and bring it in by night
      ru: Когда берёшь товар за границей округа и везёшь его в город ночью
    roll: stat
    stat: finesse
    illegal: true
    needsResources: true
    outcomes:
      success:
        text: { en: Not one bottle broken., ru: Не разбилось ни бутылки. }
        effects: [{ kind: bucks, amount: 2 }]
      partial:
        text: { en: The load gets through., ru: Груз доезжает. }
        effects: [{ kind: bucks, amount: 1 }]
        picks: 1
        options:
          - text: { en: A patrol remembers the truck, ru: Патруль запоминает грузовик }
            effects: [{ kind: heat, amount: 1 }]
          - text: { en: A farmer hides you in his barn, ru: Фермер прячет тебя в амбаре }
            effects: [{ kind: debt, amount: 1 }]
      miss:
        text:
          en: The load is in the river, and your stake with it.
          ru: Груз в реке, и твои вложения там же.
        effects: [{ kind: bucks, amount: -1 }]

tail:
  icon: binoculars
  name: { en: Tail, ru: Сесть на хвост }
  system:
    trigger:
      en: When you follow someone across town
      ru: Когда ведёшь кого-то через весь город
    roll: stat
    stat: wits
    outcomes:
      success:
        text:
          en: You learn where they go and whom they meet. Take +1 to your next roll.
          ru: Ты узнаёшь, куда он ездит и с кем встречается. Получи +1 к следующему броску.
        effects: [{ kind: modifier, amount: 1 }]
      partial:
        text:
          en: You get the address, but they will know your car again.
          ru: Адрес у тебя есть, но твою машину теперь узнают.
      miss:
        text:
          en: They lead you just where they wanted you.
          ru: Тебя приводят ровно туда, куда хотели.

ram:
  icon: car-wheel
  name: { en: Run Them Off the Road, ru: Столкнуть в кювет }
  system:
    trigger: { en: When you use the car as a weapon, ru: Когда пускаешь в ход бампер }
    roll: stat
    stat: might
    illegal: true
    outcomes:
      success:
        text:
          en: Their car rolls over. Yours barely has a scratch.
          ru: Их машина кувыркается, на твоей лишь царапина.
        effects: [{ kind: wounds, amount: 2, subject: target }]
      partial:
        text: { en: Both cars end up in the ditch., ru: В кювете оказываются обе машины. }
        effects:
          - { kind: wounds, amount: 2, subject: target }
          - { kind: wounds, amount: 1 }
      miss:
        text:
          en: They brake. The lamp post does not move.
          ru: Они успевают затормозить, а фонарный столб не уворачивается.
        effects: [{ kind: wounds, amount: 1 }]

under-the-bonnet:
  icon: monkey-wrench
  name: { en: A Night in the Garage, ru: Ночь в гараже }
  system:
    trigger:
      en: When you spend a night and a buck on a new coat of paint, new plates and the engine
      ru: Когда тратишь ночь и бакс на краску, новые номера и мотор
    roll: none
    needsResources: true
    needsApproval: true
    outcomes:
      success:
        text:
          en: The car that they are looking for no longer exists. Take +1 to your next Finesse roll.
          ru: Машины, которую ищут, больше нет. Получи +1 к следующему броску Сноровки.
        effects:
          - { kind: bucks, amount: -1 }
          - { kind: heat, amount: -1 }
          - { kind: modifier, amount: 1, scope: finesse }
