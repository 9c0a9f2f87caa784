ice-house:
  icon: ice-cubes
  name: { en: The Ice House on Pier 9, ru: Склад льда у девятого причала }
  type: mafiaScene
  system:
    payout: 2
    present:
      - { uuid: mafia-npcs/foreman }
      - { uuid: mafia-npcs/gunman }
      - { uuid: mafia-npcs/gunman }
      - { uuid: mafia-npcs/callahans }
    notes:
      en: |-
        Past midnight, in river fog. Behind the brick walls are the family's truck, its whiskey and its driver. There is a gate on the street, an ice chute over the water, and one lit window upstairs.

        Bring back the truck and the driver. Start no war.
      ru: |-
        За полночь, с реки ползёт туман. За кирпичными стенами — грузовик семьи, виски и водитель. Ворота выходят на улицу, жёлоб для льда — на воду, наверху горит одно окно.

        Верните грузовик и водителя. Войны быть не должно.
    gmNotes:
      en: |-
        **Getting in.** The players can roll [[/move wits]] to watch the guards, [[/move finesse illegal]] to climb the chute, or [[/move charisma]] to talk past the gate.

        **Inside.** The driver is locked in the cold room. Red Dolan has the truck's key. The gunmen give up at the first wound.

        **The police.** Move their clock for each shot, and as the price of a noisy 7–9 or miss. When it is full, [](mafia-npcs/detective) is at the gate: whoever stays rolls [[/move bureaucracy illegal]].

        **The driver's clock** is hidden. Move it whenever the players dawdle. When it is full he is too cold to tell what he saw: that [](mafia-npcs/capo) sold the route.

        **The payout.** With the truck home, press “The family pulled off a job”. If a Callahan died, the bucks go to the fund, for the war.
      ru: |-
        **Как войти.** Игроки могут бросить [[/ход смекалка]], чтобы проследить за охраной, [[/ход сноровка незаконно]], чтобы влезть по жёлобу, или [[/ход харизма]], чтобы заговорить зубы у ворот.

        **Внутри.** Водитель заперт в леднике. Ключ от грузовика у Рыжего Долана. Стрелки сдаются после первой раны.

        **Полиция.** Двигайте её часы за каждый выстрел и как цену шумного броска на 7–9 или провала. Когда время выйдет, у ворот будет [](mafia-npcs/detective): кто остался, бросает [[/ход бюрократия незаконно]].

        **Часы водителя** скрыты. Двигайте их, когда игроки медлят. Когда время выйдет, он так замёрзнет, что не расскажет, что видел: маршрут продал [](mafia-npcs/capo).

        **Расчёт.** Когда грузовик дома, нажмите «Семья провернула дело». Если погиб кто-то из Каллаханов, баксы идут в общак, на войну.
  items:
    - slug: police
      type: clock
      name: { en: The police close in, ru: Полиция всё ближе }
      system: { max: 6 }
    - slug: driver
      type: clock
      name: { en: The driver freezes, ru: Водитель замерзает }
      system: { max: 4, hidden: true }
