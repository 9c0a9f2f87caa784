reference:
  icon: black-book
  name: { en: "Mafia: rules reference", ru: "Мафия: правила игры" }
  pages:
    start:
      name: { en: Getting started, ru: С чего начать }
      text:
        en: |
          You belong to the Italian crime family of Adamsburg. Say what you do; when it matters, click a stat, a
          move or a weapon. The card in the chat counts the heat, the XP and the money, and it can be undone.

          Try it: [[/move wits]].

          Play [](mafia-characters/bruno), [](mafia-characters/gina), [](mafia-characters/lucia) or
          [](mafia-characters/aldo); the GM's compendium has a first job for them. Or give a new character a
          playbook: [](mafia-playbooks/enforcer), [](mafia-playbooks/wheelman), [](mafia-playbooks/host),
          [](mafia-playbooks/cleaner), [](mafia-playbooks/mouthpiece) or [](mafia-playbooks/sawbones).

          Each section gives the rule first. Its **rulings** follow: what this system does where the forum's rules
          are silent.

          The system keeps count and never judges the story. A person decides whether a deed is illegal or a doctor
          is at hand, and the GM can change any number by hand.
        ru: |
          Вы — люди итальянской криминальной семьи Адамсбурга. Расскажите, что делаете, а когда дойдёт до дела,
          нажмите на характеристику, ход или оружие. Карточка в чате сама учтёт палево, опыт и деньги, а ошибку
          можно отменить.

          Попробуйте: [[/ход смекалка]].

          К игре готовы [](mafia-characters/bruno), [](mafia-characters/gina), [](mafia-characters/lucia) и
          [](mafia-characters/aldo); первое дело ждёт их в библиотеке мастера. Или дайте новому персонажу буклет:
          [](mafia-playbooks/enforcer), [](mafia-playbooks/wheelman), [](mafia-playbooks/host),
          [](mafia-playbooks/cleaner), [](mafia-playbooks/mouthpiece), [](mafia-playbooks/sawbones).

          В каждом разделе сначала идёт правило, а в конце — **трактовки**: так система поступает там, где форумные
          правила молчат.

          Система ведёт счёт, но не судит историю. Законно ли дело и есть ли рядом врач, решают люди, а мастер может
          поправить вручную любое число.
    character:
      name: { en: Your character, ru: Персонаж }
      text:
        en: |
          You have five stats, each from −1 to +3:

          - [[/move might]]: fists and threats.
          - [[/move finesse]]: quick hands, quick feet, fast cars.
          - [[/move charisma]]: talk and charm.
          - [[/move wits]]: reading a situation, and planning.
          - [[/move bureaucracy]]: officials and the law.

          You start with 1 buck, one contact, the family's respect, and room for three wounds. A **playbook** holds
          your own moves. It can also set other starting numbers, conditions of respect, and access to a fund.

          ## Rulings

          - Without a playbook, the stats start as +2, +1, +1, 0, −1. The sheet reminds you of this, and never
            insists.
          - The forum's rules do not include the playbooks, so those in the compendium are this system's own.
          - Taking a playbook lists what it would change. For a character who has played, only what is still blank
            is ticked; on a change of playbook, nothing is. Old moves stay unless they are given up.
          - Traumas still count against a new playbook's stats. A new wound track neither leaves anyone dying nor
            saves them.
          - With the setting for applications, the player writes a draft and submits it; the GM approves it or sends
            it back with a comment. Until it is approved, the character is in no cast.
        ru: |
          У вас пять характеристик, каждая от −1 до +3:

          - [[/ход мощь]]: кулаки и угрозы.
          - [[/ход сноровка]]: ловкие руки, быстрые ноги, погони.
          - [[/ход харизма]]: уговоры и обаяние.
          - [[/ход смекалка]]: чутьё и расчёт.
          - [[/ход бюрократия]]: чиновники и закон.

          Вначале у вас 1 бакс, один контакт, уважение семьи и запас в три раны. Ваши собственные ходы записаны в
          **буклете**. Он же может задать другие стартовые числа, условия уважения и доступ к общаку.

          ## Трактовки

          - Без буклета характеристики распределяют так: +2, +1, +1, 0, −1. Лист об этом напоминает, но не
            настаивает.
          - Самих буклетов в форумных правилах нет, поэтому те, что лежат в библиотеке, написаны для этой системы.
          - Выбирая буклет, вы видите, что он изменит. У персонажа, который уже играл, отмечено только
            незаполненное, а при смене буклета — ничего. Прежние ходы остаются, если от них не отказаться.
          - Травмы вычитаются и из характеристик нового буклета. Новый предел ран никого не ставит на грань смерти и
            не спасает от неё.
          - Если в настройках включены анкеты, игрок пишет черновик и отправляет его, а мастер принимает или
            возвращает с замечанием. До этого персонаж ни в чём не участвует.
    moves:
      name: { en: Moves and XP, ru: Ходы и опыт }
      text:
        en: |
          A **move** is 2d6 and a modifier, usually a stat. Some moves are open to all, and others come from a
          playbook. If none fits, roll the bare stat, and the GM says what follows.

          | Total | Outcome |
          | --- | --- |
          | 10 or more | Success |
          | 7 to 9 | Success with trouble |
          | 6 or less | A miss, usually with trouble too |

          You gain 1 **XP** when you miss, when you gain heat, and when you help the family pull off a big job. At 5
          XP the count resets, and you choose an advance:

          - +1 to a stat, up to +3;
          - a new move from your playbook;
          - retirement: you keep your money, and leave Adamsburg for good.

          ## Rulings

          - Someone arrested, dying or out of the game makes no move, unless the GM allows it.
          - For a bare stat's trouble or miss, the GM can name a price: heat, a wound, a buck, or a segment of a
            clock.
          - A miss at something illegal gives 2 XP: one for the miss and one for the heat. All the heat of one roll
            gives 1 XP. Correcting a number by hand gives none.
          - XP arrives a point at a time, so 4 + 2 is an advance and 1 XP. The sheet offers the choice until it is
            made. That XP cannot be undone while the choice stands.
          - Nobody retires while under arrest or dying.
          - NPCs roll in the same way, and have no heat and no XP.
          - The effects of a roll made to the GM or blind wait until the GM applies them, but it uses up its carried
            modifiers at once. A roll to yourself changes nothing.
        ru: |
          **Ход** — это 2d6 плюс модификатор, обычно характеристика. Одни ходы доступны всем, другие даёт буклет.
          Если ни один не подходит, бросайте саму характеристику, а последствия назовёт мастер.

          | Сумма | Исход |
          | --- | --- |
          | 10 и больше | Успех |
          | От 7 до 9 | Успех с проблемами |
          | 6 и меньше | Провал, и чаще всего тоже с проблемами |

          По очку **опыта** приносят провал, полученное палево и крупное дело, которое семья провернула с вашей
          помощью. На пятом очке счёт обнуляется, и вы выбираете улучшение:

          - +1 к характеристике, но не выше +3;
          - ещё один ход вашего буклета;
          - покой: деньги остаются при вас, а в Адамсбург вы больше не вернётесь.

          ## Трактовки

          - Под арестом, при смерти и вне игры ходов не делают, разве что разрешит мастер.
          - За проблемы или провал при броске характеристики мастер может назначить цену: палево, рану, бакс или
            деление на часах.
          - Провал в незаконном деле даёт 2 опыта: за провал и за палево. Всё палево одного броска приносит 1 опыта.
            Поправка вручную опыта не даёт.
          - Опыт приходит по одному очку, поэтому 4 + 2 — это улучшение и 1 опыта. Лист напоминает о выборе, пока он
            не сделан. Отменить этот опыт можно только после отмены самого выбора.
          - Из-под ареста и при смерти на покой не уходят.
          - Персонажи мастера бросают так же, но палева и опыта у них нет.
          - Эффекты броска для мастера и броска вслепую ждут, пока мастер их применит, а накопленные модификаторы
            тратятся сразу. Бросок для себя ничего не меняет.
    fights:
      name: { en: Fights and wounds, ru: Драки и раны }
      text:
        en: |
          Attack with 2d6 and your weapon's **rating**, or Might if unarmed. A hit deals damage equal to the
          weapon's **power**: 1 for fists, 2 for a [revolver](mafia-gear/revolver). On 6 or less you miss. On 7 to
          9, pick one:

          - you are exposed, and take −1 to your next attack;
          - there are unwanted witnesses;
          - a bystander is hit.

          | Wounds | You | You need |
          | --- | --- | --- |
          | 1 | Can still fight | A first-aid kit, or time |
          | 2 | Can only hobble and talk | A medic |
          | 3 | Are dying, and another serious hit kills you | A medic within the hour |

          Whoever is saved from dying takes a **trauma**: one stat goes down by 1. For a medic's work, see
          [](mafia-moves/patch-up).

          ## Rulings

          - Rating and power are two numbers. A 7 to 9 deals its damage whichever option is picked. Being exposed
            does not stack.
          - The GM may deal an NPC's damage with no roll.
          - A point of damage is one wound. Wounds are marked when the target's player or the GM accepts them.
          - Damage past the last wound stops there. Only the GM pronounces a death.
          - With another maximum, the last wound is dying, the one before it bad, and the rest light.
          - A treatment removes one wound, so a rescue leaves you badly hurt. A move that heals counts as a medic.
          - The player picks the stat for a trauma, and none goes below −1. Clearing a wound by hand is a
            correction, and brings no trauma.
        ru: |
          Атака — это 2d6 плюс **рейтинг** оружия, а без оружия — плюс Мощь. Попадание наносит урон, равный
          **мощности**: кулаки — 1, [револьвер](mafia-gear/revolver) — 2. На 6 и меньше вы промахиваетесь. На 7–9
          выберите одно:

          - вы открылись: −1 к следующей атаке;
          - всё видят лишние люди;
          - достаётся постороннему.

          | Раны | Состояние | Что нужно |
          | --- | --- | --- |
          | 1 | Ещё можно драться | Аптечка или время |
          | 2 | Сил хватает только ковылять и говорить | Медик |
          | 3 | При смерти: ещё один серьёзный удар добьёт | Медик в течение часа |

          У того, кого вытащили с того света, остаётся **травма**: одна характеристика падает на 1. Медику
          пригодится ход «[](mafia-moves/patch-up)».

          ## Трактовки

          - Рейтинг и мощность — два разных числа. На 7–9 урон наносится при любом выборе. Штраф за уязвимую позицию
            не накапливается.
          - Урон от своего персонажа мастер может нанести без броска.
          - Единица урона — одна рана. Отмечает раны игрок цели или мастер.
          - Урон сверх последней раны пропадает. Смерть констатирует только мастер.
          - При другом пределе ран последняя означает «при смерти», предпоследняя — тяжёлая, остальные — лёгкие.
          - Лечение снимает одну рану, так что спасённый остаётся тяжело раненным. Лечащий ход приравнивается к
            медику.
          - Характеристику для травмы выбирает игрок; ниже −1 она не падает. Рана, стёртая вручную, считается
            поправкой и травмы не оставляет.
    heat:
      name: { en: Heat, ru: Палево }
      text:
        en: |
          **Heat** is what the police have on you. You gain it when a move says so, and when you miss at something
          illegal. A safe place, such as the Secret Room, gives none.

          To lose it, [lie low](mafia-moves/lie-low), or make a move such as [](mafia-moves/red-herring).

          At 5 heat you are arrested. The family gets one try at a [break-out](mafia-moves/break-out). If it works,
          you go on under a new name. If not, you leave the game.

          ## Rulings

          - An illegal miss gives 1 heat, on top of any from the move itself. A fight is illegal unless marked
            otherwise, and a bare stat roll is not.
          - A safe place cancels all the heat of a roll, and so the XP for that heat.
          - "Illegal" and "Safe place" can be changed on the card afterwards, and heat, XP and an arrest follow. A
            player can change them only against their own character. Nobody can once the advance is spent or the
            break-out is judged.
          - Lying low removes 1 heat, when the GM confirms it.
          - Heat stops at 5, and no move lowers it from there. Undoing or correcting any point of it takes the
            arrest back.
          - There is one break-out for each arrest. It is played with ordinary moves, and the GM judges the result.
          - A new identity needs a name that the character has not used. It starts at 0 heat, and keeps everything
            else.
        ru: |
          **Палево** — это всё, что есть на вас у полиции. Оно растёт, когда так велит ход и когда вы проваливаете
          что-то незаконное. В безопасном месте вроде Тайной Комнаты палева не бывает.

          Чтобы его сбросить, можно [уйти на дно](mafia-moves/lie-low) или сделать особый ход, например
          «[](mafia-moves/red-herring)».

          На 5 палева вас арестуют. У семьи будет одна попытка [устроить побег](mafia-moves/break-out). Получится —
          живёте дальше под новым именем. Нет — выходите из игры.

          ## Трактовки

          - Провал в незаконном деле даёт 1 палева сверх того, что даёт сам ход. Драка по умолчанию незаконна, а
            простой бросок характеристики — нет.
          - Безопасное место отменяет всё палево броска, а с ним и опыт за это палево.
          - Пометки «Незаконно» и «Безопасное место» можно переключить на карточке задним числом: палево, опыт и
            арест пересчитаются. Игроку это разрешено только во вред своему персонажу. Когда улучшение уже выбрано
            или исход побега объявлен, менять их поздно.
          - Уход на дно снимает 1 палева, когда его подтвердит мастер.
          - Выше 5 палево не растёт, и ходами его оттуда не сбить. Если отменить или исправить любое его очко,
            отменится и арест.
          - На каждый арест — один побег. Его отыгрывают обычными ходами, а исход объявляет мастер.
          - Для новой личности нужно имя, которого персонаж ещё не носил. Палево обнуляется, всё остальное
            сохраняется.
    family:
      name: { en: "Money, debts and respect", ru: "Деньги, долги и уважение" }
      text:
        en: |
          **Bucks** measure how you live. At 0 you can buy only trifles, and can make no move that needs resources.
          Hand bucks to other players freely; with anyone else it takes a move or a deal. A crew, or the whole
          family, keeps its money in a **fund**, for those who have access.

          | Bucks | You live as |
          | --- | --- |
          | 0 | A hobo |
          | 1 | A labourer |
          | 2 | The middle class |
          | 3 | The upper middle class |
          | 4 | The well-off |
          | 5 | Those in luxury |
          | 6 and more | A millionaire |

          Each favour puts a **debt** on whoever received it. The third resets the count, and the creditor names a
          favour in return. The debtor may haggle, but not refuse.

          The family's **respect** is yours until you break its code or your playbook's conditions, or cheat on a
          favour. Then you are a suspect: prove yourself, or face exile, which few survive.

          A **contact** is someone whom you can ask for a favour, such as [the barber](mafia-gear/barber). When you
          need a lot from them, roll [](mafia-moves/ask-a-contact).

          ## Rulings

          - Nobody goes below 0 bucks. Access to a fund does not count as resources until a buck is drawn.
          - The GM confirms a payment to or from an NPC. Only the GM moves the money of someone who is out of the
            game.
          - Anyone who can see a crew can pay into its fund. A playbook's access opens the fund when its holder
            joins the crew; for one who is already a member, the GM opens it. Access lapses under arrest and out of
            the game.
          - Either side writes a debt down. The other may be a player character, an NPC, a crew or just a name. The
            two directions of a pair are counted apart, and do not cancel out.
          - The third debt leaves a favour owed, until it is done or betrayed. Doing it makes no new debt, and
            further debts are counted meanwhile.
          - The creditor's player marks the favour done, and can strike a debt off. If the creditor is not a player
            character, the debtor's player marks it. A charge of betrayal against another player's character goes to
            the GM.
          - The debtor can dispute a debt. It counts until the GM decides.
          - Being suspect changes no roll. Only the GM restores respect, and only a suspect can be exiled.
          - A starting contact is a civilian, an associate or a soldier. Asked for a favour, a contact helps for a
            debt, helps for nothing or refuses, as the GM decides.
        ru: |
          **Баксы** показывают, как вы живёте. На нуле по карману только мелочи, а ходы, требующие ресурсов,
          недоступны. Другим игрокам баксы передают свободно, остальным — через ход или сделку. Деньги группировки
          или всей семьи лежат в **общаке**, и берут оттуда только те, у кого есть доступ.

          | Баксы | Уровень жизни |
          | --- | --- |
          | 0 | Хобо |
          | 1 | Рабочий |
          | 2 | Средний класс |
          | 3 | Высший средний класс |
          | 4 | Состоятельный |
          | 5 | Роскошь |
          | 6 и больше | Миллионер |

          Приняли услугу — за вами **долг**. На третьем счёт обнуляется, и кредитор называет ответную услугу.
          Торговаться можно, отказать нельзя.

          **Уважение** семьи с вами, пока вы не нарушите её обычаи или условия буклета и не обманете с обещанной
          услугой. После этого вы под подозрением: докажите верность, иначе изгнание, а его переживают немногие.

          **Контакт** — знакомый, к которому можно обратиться, скажем [цирюльник](mafia-gear/barber). Для серьёзной
          просьбы есть ход «[](mafia-moves/ask-a-contact)».

          ## Трактовки

          - В минус баксы не уходят ни у кого. Доступ к общаку не считается ресурсами, пока оттуда не взят хотя бы
            бакс.
          - Расчёт с персонажем мастера подтверждает мастер. Деньгами тех, кто вышел из игры, распоряжается только
            он.
          - Внести в общак может любой, кому видна группировка. Доступ по буклету открывается при вступлении; тому,
            кто уже в составе, его открывает мастер. Под арестом и вне игры доступ не действует.
          - Записать долг может любая из сторон. Второй стороной бывает персонаж игрока или мастера, группировка или
            просто имя. Встречные долги считаются порознь и друг друга не гасят.
          - После третьего долга за должником числится услуга, пока он её не окажет или не обманет. Нового долга она
            не создаёт, а прочие долги тем временем копятся.
          - Что услуга оказана, отмечает игрок кредитора; он же может списать долг. Если кредитор — не персонаж
            игрока, услугу отмечает игрок должника. Обвинение чужого персонажа в обмане разбирает мастер.
          - Должник может оспорить долг. Пока мастер не решил, долг в силе.
          - Подозрение на броски не влияет. Вернуть уважение может только мастер, а изгнать можно только того, кто
            под подозрением.
          - Начальный контакт — обыватель, соучастник или солдат. Поможет он в долг, даром или откажет, решает
            мастер.
    episodes:
      name: { en: "Episodes, jobs and clocks", ru: "Эпизоды, дела и часы" }
      text:
        en: |
          Play is in **episodes**, and a forum runs several at once. When the family pulls off a big **job**, each
          who took part gains 1 XP.

          ## Rulings

          - A character is in at most one running episode. Whoever is in none plays at the main table. Each has its
            own people present, job, clocks, turn order and safe place.
          - You can aim at those at your own table: its cast, the NPCs who are present, and the tokens on the map.
            The main table also lists the NPCs whom you can see.
          - One NPC comes in person. Several come as numbered, unhurt copies, which are deleted when they leave
            unless they have been renamed. At the end of an episode the GM is asked whether to delete them.
          - A prepared job holds a place, its people, its clocks and a payout, which goes to each who took part or
            to a fund. It is played at one table at a time.
          - A **clock** counts down to something, in 2 to 12 segments, and stops at both ends. It belongs to a job,
            an episode or the whole world. The GM moves it at will and can hide it; a move can tick a public one.
          - There is no initiative. Whoever has acted picks who is next, and the last to act picks who starts the
            next round.
          - The end of an episode heals no wound and removes no heat. It closes the moves and calls for a roll that
            are still open there, as closing a job does. Deals, favours and disputes go on waiting.
          - An open move is also closed when its roller or its target goes to another table.
        ru: |
          Игра делится на **эпизоды**, и на форуме их идёт несколько сразу. Когда семья проворачивает крупное
          **дело**, каждый участник получает 1 опыта.

          ## Трактовки

          - Персонаж участвует только в одном идущем эпизоде. Кто не занят нигде, играет за общим столом. Встречные,
            дело, часы, очерёдность и безопасное место везде свои.
          - Целью можно выбрать только тех, кто с вами: участников эпизода, персонажей мастера, которые рядом, и
            токены на карте. За общим столом в списке есть и все персонажи мастера, которые вам видны.
          - Один персонаж мастера приходит лично. Несколько приходят невредимыми копиями с номерами; уходя, копия
            удаляется, если ей не дали имени. В конце эпизода мастер решает, удалять ли копии.
          - В заготовленном деле записаны место, люди, часы и плата — каждому участнику или в общак. В двух эпизодах
            сразу одно дело не идёт.
          - **Часы** отсчитывают время до какого-то события; делений в них от 2 до 12, и за края они не уходят. Часы
            относятся к делу, эпизоду или всему миру. Мастер двигает их когда хочет и может скрыть; открытые часы
            может сдвинуть и ход.
          - Инициативы нет. Кто сходил, тот и называет следующего, а последний решает, кто начнёт новый круг.
          - Конец эпизода не лечит ран и не снимает палева. Недоигранные ходы и запрошенные броски
            закрываются, как и при закрытии дела, а сделки, просьбы и споры ждут ответа дальше.
          - Недоигранный ход закрывается и тогда, когда бросавший или его цель переходит за другой стол.
    writing:
      name: { en: Writing moves and playbooks, ru: Свои ходы и буклеты }
      text:
        en: |
          Create a Move item, and turn on edit mode. A move has a trigger and a roll: a set stat, any stat, only a
          modifier, or none. It can be marked as illegal, as needing resources, or as confirmed by the GM. Each
          result has its text, its effects, and options to pick from with effects of their own.

          | Effect | Does |
          | --- | --- |
          | Heat, bucks, wounds, XP | Adds the amount, or takes a negative one away |
          | Modifier | Waits for the next roll, the next attack, or the next roll of one stat |
          | Debt | Changes what the roller owes someone, or is owed. The card asks who |
          | Clock | Moves a clock that is picked on the card |

          Any effect but a debt or a clock can fall on the move's target, once the target's player or the GM accepts
          it.

          For a playbook, create a Playbook item and drop moves on it. A character gets copies of them, and a move
          added later is offered to those who already hold the playbook. One taken off it is no longer offered, and
          stays with whoever has learnt it. To add a move to a compendium's playbook, write that playbook's name on
          the move.

          ## Rulings

          - An effect stops at the end of its track, and the card gives what really changed.
          - A player cannot pick an option, or make a move with no roll, that costs more bucks than they have. The
            GM can.
          - A move lowers a debt to another player's character only when that player or the GM agrees.
          - Modifiers add up. One that the story has overtaken can be struck out in edit mode.
        ru: |
          Создайте предмет типа «Ход» и включите режим правки. У хода есть условие и бросок: заданная
          характеристика, любая на выбор, один модификатор или вовсе без броска. Ход можно пометить как незаконный,
          требующий ресурсов или подтверждения мастера. У каждого исхода свой текст, свои эффекты и варианты на
          выбор, тоже с эффектами.

          | Эффект | Что делает |
          | --- | --- |
          | Палево, баксы, раны, опыт | Прибавляет число, а отрицательное вычитает |
          | Модификатор | Ждёт следующего броска, следующей атаки или броска определённой характеристики |
          | Долг | Меняет долг бросавшего или долг перед ним. Вторую сторону называют на карточке |
          | Часы | Сдвигает часы, выбранные на карточке |

          Любой эффект, кроме долга и часов, можно направить на цель хода. Он сработает, когда его примет игрок цели
          или мастер.

          Чтобы написать буклет, создайте предмет типа «Буклет» и перетащите на него ходы. Персонаж получает их
          копии, а ход, добавленный позже, предлагается и тем, кто буклет уже взял. Убранный ход больше не
          предлагается, но остаётся у тех, кто его выучил. Чтобы дополнить буклет из библиотеки, впишите
          его название в свой ход.

          ## Трактовки

          - Эффект останавливается на краю шкалы, и карточка показывает, что изменилось на самом деле.
          - Игрок не может выбрать вариант или сделать ход без броска, если на это не хватает баксов. Мастер может.
          - Долг перед персонажем другого игрока ход уменьшает только с согласия этого игрока или мастера.
          - Модификаторы складываются. Потерявший смысл можно вычеркнуть в режиме правки.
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

          **Текст** этих правил и библиотек на обоих языках написан языковой моделью.

          Вторая игра системы основана на Fate Accelerated, см. [её авторов](fate-rules/reference#credits).
