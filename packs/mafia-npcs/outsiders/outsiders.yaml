detective:
  icon: police-badge
  name: { en: Detective Walter Hale, ru: Детектив Уолтер Хейл }
  type: mafiaNpc
  system:
    rank: civilian
    occupation: { en: Adamsburg police, ru: Полиция Адамсбурга }
    stats: { might: 1, finesse: 0, charisma: 0, wits: 2, bureaucracy: 3 }
    bucks: 2
    notes:
      en: One raincoat, no vices, and a wall of photographs joined with string.
      ru: Один плащ, ни одной слабости и целая стена фотографий, соединённых бечёвкой.
    gmNotes:
      en: |-
        He cannot be bought, but his captain can. When someone reaches 3 heat, he buys them a coffee and offers a deal.
      ru: |-
        Его не купить, а вот его капитана можно. Того, кто набрал 3 палева, он угощает кофе и предлагает сделку.
  items:
    - mafia-gear/revolver

ma-callahan:
  icon: shamrock
  name: { en: Ma Callahan, ru: Мамаша Каллахан }
  type: mafiaNpc
  system:
    rank: boss
    occupation: { en: Head of the north side gang, ru: Глава банды с северного берега }
    stats: { might: 1, finesse: 0, charisma: 2, wits: 2, bureaucracy: 0 }
    bucks: 5
    notes:
      en: Has buried a husband and two sons, and runs the north bank from her kitchen.
      ru: Похоронила мужа и двух сыновей, а северным берегом правит прямо из кухни.
    gmNotes:
      en: |-
        She does not want a war either. For a berth at the south docks she will return the truck and name who sold it.
      ru: |-
        Война не нужна и ей. За причал в южных доках она вернёт грузовик и назовёт того, кто его сдал.
  items:
    - mafia-gear/sawn-off

gunman:
  icon: bandit
  name: { en: Callahan gunman, ru: Стрелок Каллаханов }
  type: mafiaNpc
  system:
    rank: soldier
    occupation: { en: Guards the ice house on Pier 9, ru: Сторожит склад льда у девятого причала }
    stats: { might: 1, finesse: 1, charisma: -1, wits: 0, bureaucracy: -1 }
    bucks: 1
    notes:
      en: A flat cap, cold feet and a borrowed gun.
      ru: Кепка, промокшие ботинки и чужой револьвер.
    gmNotes:
      en: |-
        Use as many as the scene needs. They have been at the whiskey, and give up at the first wound.
      ru: |-
        Берите столько, сколько нужно сцене. Они уже приложились к виски и сдаются после первой раны.
  items:
    - mafia-gear/revolver
    - mafia-gear/brass-knuckles

foreman:
  icon: meat-hook
  name: { en: Red Dolan, ru: Рыжий Долан }
  type: mafiaNpc
  system:
    rank: capo
    occupation: { en: Runs the ice house for the Callahans, ru: Заправляет складом льда у Каллаханов }
    stats: { might: 2, finesse: 0, charisma: 1, wits: 1, bureaucracy: -1 }
    bucks: 2
    notes:
      en: Shirtsleeves in January, and the truck's key on a string round his neck.
      ru: В январе ходит в одной рубашке, а ключ от грузовика носит на шее.
    gmNotes:
      en: |-
        He was told to hold the driver, and nobody said for how long. Two bucks, or a way to keep face, and he looks away.
      ru: |-
        Водителя ему велели придержать, а надолго ли — не сказали. За два бакса или за возможность сохранить лицо он отвернётся.
  items:
    - mafia-gear/baseball-bat
    - mafia-gear/sawn-off

callahans:
  icon: clover
  name: { en: The Callahan gang, ru: Банда Каллаханов }
  type: mafiaCrew
  system:
    bucks: 8
    members:
      - { uuid: { uuid: mafia-npcs/ma-callahan }, mayDraw: true }
      - { uuid: { uuid: mafia-npcs/foreman } }
      - { uuid: { uuid: mafia-npcs/gunman } }
    notes:
      en: They hold the north bank of Adamsburg, sell ice to every bar in town, and would like to sell what goes on it.
      ru: Держат северный берег Адамсбурга, продают лёд всем барам города и не прочь продавать то, что им разбавляют.
