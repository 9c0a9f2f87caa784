reference:
  icon: black-book
  name: { en: "Mafia: rules reference", ru: "Мафия: памятка по правилам" }
  pages:
    start:
      name: { en: Getting started, ru: С чего начать }
      text:
        en: |
          You belong to the Italian crime family of Adamsburg. Say what you do; when it matters, click a stat, a move
          or a weapon. The card in the chat counts the heat, the XP and the money, and it can be undone.

          Try it: [[/move wits]]. You can also type `/move wits` in the chat.

          Play [](mafia-characters/bruno), [](mafia-characters/gina), [](mafia-characters/lucia) or
          [](mafia-characters/aldo); the family's sheet has a first job for them. Or drop a playbook on a new
          character: [](mafia-playbooks/enforcer), [](mafia-playbooks/wheelman), [](mafia-playbooks/host),
          [](mafia-playbooks/cleaner), [](mafia-playbooks/mouthpiece) or [](mafia-playbooks/sawbones).

          The playbooks and the characters are this system's addition. A **ruling** marks what it does where the
          original rules are silent.
        ru: |
          Вы — люди итальянской криминальной семьи Адамсбурга. Расскажите, что делаете, а когда дойдёт до дела,
          нажмите на характеристику, ход или оружие. Карточка в чате сама учтёт палево, опыт и деньги, а ошибку можно
          отменить.

          Попробуйте: [[/ход смекалка]]. То же самое можно набрать в чате: `/ход смекалка`.

          К игре готовы [](mafia-characters/bruno), [](mafia-characters/gina), [](mafia-characters/lucia) и
          [](mafia-characters/aldo); первое дело ждёт их на листе семьи. Или перетащите на нового персонажа буклет:
          [](mafia-playbooks/enforcer), [](mafia-playbooks/wheelman), [](mafia-playbooks/host),
          [](mafia-playbooks/cleaner), [](mafia-playbooks/mouthpiece), [](mafia-playbooks/sawbones).

          Буклеты и персонажи — дополнение этой системы. Словом **«трактовка»** отмечены её решения там, где исходные
          правила молчат.
    moves:
      name: { en: Moves, ru: Ходы }
      text:
        en: |
          Roll 2d6 and add a stat, which runs from −1 to +3. On **10 or more** you succeed. On **7 to 9** you succeed
          with trouble. On **6 or less** you miss, and gain 1 XP. If no move fits, roll the bare stat, and the GM says
          what follows.

          - [[/move might]]: fists and threats.
          - [[/move finesse]]: quick hands, quick feet, fast cars.
          - [[/move charisma]]: talk and charm.
          - [[/move wits]]: reading a situation, and planning.
          - [[/move bureaucracy]]: officials and the law.

          You also gain 1 XP when you gain heat, and when you help the family pull off a big job. Every 5 XP, choose:
          +1 to a stat, a new move from your playbook, or retirement far from Adamsburg.
        ru: |
          Бросьте 2d6 и прибавьте характеристику, от −1 до +3. **10 и больше** — успех. **От 7 до 9** — успех с
          неприятностями. **6 и меньше** — провал и 1 опыта. Если ни один ход не подходит, бросайте саму
          характеристику, а последствия назовёт мастер.

          - [[/ход мощь]]: кулаки и угрозы.
          - [[/ход сноровка]]: ловкие руки, быстрые ноги, погони.
          - [[/ход харизма]]: уговоры и обаяние.
          - [[/ход смекалка]]: чутьё и расчёт.
          - [[/ход бюрократия]]: чиновники и закон.

          Ещё по 1 опыта приносят полученное палево и крупное дело, которое семья провернула с вашей помощью. За
          каждые 5 опыта выберите: +1 к характеристике, новый ход из буклета или покой вдали от Адамсбурга.
    fights:
      name: { en: Fights and wounds, ru: Драки и раны }
      text:
        en: |
          Attack with 2d6 and your weapon's rating, or Might if unarmed. A hit deals as many wounds as the weapon's
          power: 1 for fists, 2 for a [revolver](mafia-gear/revolver). On 7 to 9 you hit, and pick one: −1 to your
          next attack, unwanted witnesses, or a bystander hurt.

          | Wounds | You | You need |
          | --- | --- | --- |
          | 1 | Can still fight | A first-aid kit, or time |
          | 2 | Can only hobble and talk | A medic |
          | 3 | Are dying | A medic within the hour |

          Whoever is saved from dying loses 1 from a stat. For a medic's work, see [](mafia-moves/patch-up).
        ru: |
          Атака — это 2d6 плюс рейтинг оружия, а без оружия — плюс Мощь. Попадание наносит столько ран, какова
          мощность: кулаки — одну, [револьвер](mafia-gear/revolver) — две. На 7–9 вы попадаете, но выбираете одно:
          −1 к следующей атаке, лишние свидетели или задетый прохожий.

          | Раны | Состояние | Что нужно |
          | --- | --- | --- |
          | 1 | Ещё можно драться | Аптечка или время |
          | 2 | Можно только ковылять и говорить | Медик |
          | 3 | При смерти | Медик в течение часа |

          У того, кого вытащили с того света, одна характеристика падает на 1. Медику пригодится ход
          [](mafia-moves/patch-up).
    heat:
      name: { en: Heat, ru: Палево }
      text:
        en: |
          Heat is what the police have on you. You gain it when a move says so, and when you miss at something
          illegal (**ruling:** 1 point). A safe place, such as the Secret Room, gives none.

          To lose it, [lie low](mafia-moves/lie-low) or plant a [](mafia-moves/red-herring).

          At 5 heat you are arrested. The family gets one try at a [break-out](mafia-moves/break-out). If it works,
          you go on under a new name (**ruling:** with no heat). If not, you leave the game.
        ru: |
          Палево — это всё, что есть на вас у полиции. Оно растёт, когда так велит ход и когда вы проваливаете что-то
          незаконное (**трактовка:** на 1). В безопасном месте вроде Тайной Комнаты палева не бывает.

          Чтобы его сбросить, можно [уйти на дно](mafia-moves/lie-low) или сделать ход [](mafia-moves/red-herring).

          На 5 палева вас арестуют. У семьи будет одна попытка [устроить побег](mafia-moves/break-out). Получится —
          живёте дальше под новым именем (**трактовка:** без палева). Нет — выходите из игры.
    family:
      name: { en: "Money, debts and respect", ru: "Деньги, долги и уважение" }
      text:
        en: |
          **Bucks** measure how you live: 1 like a labourer, 3 like a doctor, 6 like a millionaire. At 0 you can buy
          only trifles, and can make no move that needs resources. Hand bucks to other players freely; with anyone
          else it takes a move or a deal. The family's own money is in the **fund**, for those who have access.

          **Debts.** Each favour puts a debt on whoever received it. The third resets the count, and the creditor
          names a favour in return. The debtor may haggle, but not refuse.

          **Respect** is yours until you break the family's code or your playbook's conditions, or cheat on a favour.
          Then you are a suspect: prove yourself, or face exile, which few survive.

          **Contacts.** You start with one, such as [the barber](mafia-gear/barber). When you need a lot from them,
          roll [](mafia-moves/ask-a-contact).
        ru: |
          **Баксы** показывают, как вы живёте: 1 — как рабочий, 3 — как врач, 6 — как миллионер. На нуле по карману
          только мелочи, а ходы, требующие ресурсов, недоступны. Другим игрокам баксы передают свободно, остальным —
          через ход или сделку. Деньги семьи лежат в **общаке**, и берут оттуда только те, у кого есть доступ.

          **Долги.** Принял услугу — за тобой долг. На третьем счёт обнуляется, и кредитор называет ответную услугу.
          Торговаться можно, отказать нельзя.

          **Уважение** семьи с вами, пока вы не нарушите её обычаи или условия буклета и не обманете с обещанной
          услугой. После этого вы под подозрением: докажите верность, иначе изгнание, а его переживают немногие.

          **Контакты.** Вначале у вас один знакомый, скажем [цирюльник](mafia-gear/barber). Для серьёзной просьбы
          есть ход [](mafia-moves/ask-a-contact).
    credits:
      name: { en: Credits, ru: Авторы и лицензии }
      text:
        en: |
          The rules retell those of a Russian forum game about the crime family of Adamsburg. Its playbooks are not in
          the published rules. The playbooks, weapons, contacts and characters here, and the rolls and outcomes of the
          moves, are this system's addition.

          **Icons** are by Lorc, Delapouite and the other contributors to <https://game-icons.net>, under
          [CC BY 3.0](https://creativecommons.org/licenses/by/3.0/). They have been recoloured and framed.

          **Fonts:** Alegreya, Alegreya Sans, Oswald and Poiret One, © their project authors, and PT Mono, © ParaType,
          are under the SIL Open Font License 1.1. The full notices are in the system's `licenses` folder.

          **The text** of this reference and of the compendia was written by a language model, in both languages.

          The system's other game is based on Fate Accelerated; see [its credits](fate-rules/reference#credits).
        ru: |
          Правила пересказаны по форумной игре о криминальной семье Адамсбурга. Её буклетов в опубликованных правилах
          нет. Здешние буклеты, оружие, контакты и персонажи, а также броски и исходы ходов — дополнение этой системы.

          **Значки** нарисовали Lorc, Delapouite и другие авторы <https://game-icons.net>, лицензия
          [CC BY 3.0](https://creativecommons.org/licenses/by/3.0/). Значки перекрашены и помещены в рамки.

          **Шрифты** Alegreya, Alegreya Sans, Oswald и Poiret One (© авторы этих проектов) и PT Mono (© ParaType)
          распространяются по SIL Open Font License 1.1. Полные тексты лежат в папке системы `licenses`.

          **Текст** этой памятки и библиотек на обоих языках написан языковой моделью.

          Вторая игра системы основана на Fate Accelerated, см. [её авторов](fate-rules/reference#credits).
