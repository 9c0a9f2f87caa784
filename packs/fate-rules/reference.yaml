reference:
  icon: open-book
  name: { en: "Fate: rules reference", ru: "Fate: правила игры" }
  pages:
    start:
      name: { en: Getting started, ru: С чего начать }
      text:
        en: |
          Say what your character does and how. If it could go either way, click the approach that fits. The card in
          the chat works out the result and offers the next step, and it can be undone.

          Try it: [[/fate clever overcome 2]].

          Four heroes are ready to play: [](fate-characters/marta), [](fate-characters/lucian),
          [](fate-characters/swift) and [](fate-characters/doctor-heather). The GM's compendium has three scenes for
          them, starting with a fire at the night market.

          This is a forum's own variant of Fate Accelerated; the published game is
          [a setting away](fate-rules/reference#book). Each section gives the rule first. Its **rulings** follow:
          what this system does where the forum's guide is silent.

          The system keeps count and never judges the story. A person decides whether an aspect or a stunt fits, and
          the GM can change any number by hand.
        ru: |
          Расскажите, что и как делает ваш герой. Если исход не очевиден, нажмите на нужный подход. Карточка в чате
          сама посчитает результат и предложит следующий шаг, а ошибку можно отменить.

          Попробуйте: [[/фейт умный преодоление 2]].

          К игре готовы четыре героя: [](fate-characters/marta), [](fate-characters/lucian),
          [](fate-characters/swift) и [](fate-characters/doctor-heather). В библиотеке мастера их ждут три сцены,
          первая из них — пожар на ночном рынке.

          Это форумный вариант Fate Accelerated, но можно играть и [по книге](fate-rules/reference#book). В каждом
          разделе сначала идёт правило, а в конце — **трактовки**: так система поступает там, где форумное
          руководство молчит.

          Система ведёт счёт, но не судит историю. Уместен ли аспект или трюк, решают люди, а мастер может поправить
          вручную любое число.
    character:
      name: { en: Your character, ru: Персонаж }
      text:
        en: |
          **Aspects** say who you are: one high concept, such as "[](fate-aspects/hedge-witch)"; one trouble, such
          as "[](fate-aspects/cannot-lie)"; and one to three more. A good aspect can both help and hurt. Overcoming
          your trouble in play makes you stronger.

          **Approaches** say how you act: Careful, Flashy, Quick, Forceful, Clever and Sneaky. One starts at +3, two
          at +2 and three at +1. None ever passes +5.

          **[Stunts](fate-rules/reference#stunts)** grow from aspects. Three are free, and each further one costs 1
          **refresh**, the number of fate points that you start an episode with.

          On a forum, a character enters play by an **application**, and the stunts that have been let into the game
          are listed for others to go by.

          ## Rulings

          - Refresh starts at 3, and cannot be spent below 1.
          - The GM rewards an overcome trouble with a fate point or an advancement.
          - The sheet checks a new character against these rules. It warns, and never forbids.
          - Applications are a setting. The player writes a draft and submits it; the GM approves it or sends it
            back with a comment. Until it is approved, the character is in no cast. Approval adds its new stunts to
            the list.
        ru: |
          **Аспекты** говорят, кто вы. Нужны концепция, например «[](fate-aspects/hedge-witch)», проблема, например
          «[](fate-aspects/cannot-lie)», и ещё от одного до трёх аспектов. Хороший аспект и выручает, и подводит.
          Кто справится в игре со своей проблемой, станет сильнее.

          **Подходы** говорят, как вы действуете: Аккуратный, Эффектный, Проворный, Сильный, Умный и Хитрый. Один
          получает +3, два — по +2, остальные — по +1. Выше +5 подход не растёт.

          **[Трюки](fate-rules/reference#stunts)** вырастают из аспектов. Три достаются даром, а каждый следующий
          снижает на 1 **обновление** — число жетонов, с которым вы начинаете эпизод.

          На форуме персонаж входит в игру по **анкете**, а принятые трюки собирают в общий список, чтобы остальным
          было на что равняться.

          ## Трактовки

          - Обновление вначале равно 3, и ниже 1 его опустить нельзя.
          - За преодолённую проблему мастер даёт жетон или развитие.
          - Лист сверяет нового персонажа с этими правилами, но только подсказывает и ничего не запрещает.
          - Анкеты включаются в настройках. Игрок пишет черновик и отправляет его, мастер принимает или возвращает с
            замечанием. До этого персонаж ни в чём не участвует. Новые трюки из принятой анкеты попадают в список.
    rolls:
      name: { en: Rolls and actions, ru: Броски и действия }
      text:
        en: |
          Roll four Fate dice, add an approach, and subtract the difficulty or the opponent's roll. What is left is
          your **shifts**: below 0 is a failure, 0 a tie, 1 or 2 a success, and 3 or more a success with style.

          | Action | Failure | Tie | Success | With style |
          | --- | --- | --- | --- | --- |
          | Overcome | Fail, or succeed at a great cost | Succeed at a small cost, or in part | You do it | And a boost |
          | Create Advantage: a new aspect | Nothing, or the aspect with a free invoke for the opponent | A boost | The aspect, with a free invoke | With two |
          | Create Advantage: a hidden aspect | Nothing, or it is revealed with a free invoke for the opponent | As a success | Revealed, with a free invoke | With two |
          | Create Advantage: a known aspect | Nothing | As a success | A free invoke | Two |
          | Attack | Nothing | A boost | Damage equal to the shifts | May trade 1 damage for a boost |
          | Defend | Their action works | Their tie | Their action fails | And a boost |

          Defend can oppose any other action where the story allows, and does not use your turn.

          Leap the gap: [[/fate quick overcome 3]]. Study the room: [[/fate careful advantage 1]].

          ## Rulings

          - With no defence, the difficulty is 0 or whatever the GM sets. An aspect with passive opposition sets the
            difficulty of overcoming it, and stays until someone removes it.
          - A roll is open until it is **settled**: by the roller if it has no target, by the target's player if it
            has, or by the GM. Absorbing the damage settles it. Only then do aspects, boosts, harm and earned points
            land, and only the GM can reopen it.
          - A roll with nothing to choose and nothing to land waits for nobody. It can be invoked on until its scene
            ends.
          - A Defend roll made from the sheet answers the latest roll that waits for that character, unless it is
            given a difficulty.
          - A choice in the table is the roller's. If the defender settles before it is made, the first option
            stands.
          - A new aspect goes on the target, or with none on the scene. The roller can put it on the scene or on
            themself instead.
          - Discovering reveals the target's first hidden aspect. With no target it searches the scene, and the GM
            settles the roll. The GM can pick another aspect.
          - Only the GM settles a roll made to the GM or blind, and only the GM invokes on a blind one. A roll to
            yourself changes nothing. A roll cannot have a target whose player could not read it.
        ru: |
          Бросьте четыре кубика Fate, прибавьте подход и вычтите сложность или бросок противника. Разница — это
          **сдвиги**: меньше 0 — провал, 0 — ничья, 1 или 2 — успех, от 3 — успех со стилем.

          | Действие | Провал | Ничья | Успех | Со стилем |
          | --- | --- | --- | --- | --- |
          | Преодоление | Неудача или успех большой ценой | Успех малой ценой или частичный | Получилось | И усиление |
          | Создание преимущества: новый аспект | Ничего или аспект с бесплатным призывом у противника | Усиление | Аспект с бесплатным призывом | С двумя |
          | Создание преимущества: скрытый аспект | Ничего или аспект раскрыт, но бесплатный призыв у противника | Как успех | Аспект раскрыт, с бесплатным призывом | С двумя |
          | Создание преимущества: известный аспект | Ничего | Как успех | Бесплатный призыв | Два |
          | Атака | Ничего | Усиление | Урон по числу сдвигов | Можно обменять 1 урона на усиление |
          | Защита | Противник добился своего | Ничья для его действия | Действие сорвано | И усиление |

          Защищаться можно от любого другого действия, если это позволяет история. Ход на защиту не тратится.

          Перепрыгнуть пропасть: [[/фейт проворный преодоление 3]]. Осмотреться:
          [[/фейт аккуратный преимущество 1]].

          ## Трактовки

          - Если защиты нет, сложность равна 0, пока мастер не назначит другую. Аспект с пассивным сопротивлением
            преодолевают против этого числа; сам он остаётся, пока его не уберут.
          - Бросок открыт, пока не **подведён итог**. Без цели итог подводит бросавший, с целью — её игрок; мастер
            может всегда. Поглотить урон — тоже значит подвести итог. Лишь тогда появляются аспекты, усиления, урон
            и заработанные жетоны, а открыть бросок заново может только мастер.
          - Если выбирать нечего и бросок ничего не меняет, он никого не ждёт. Призывать на него аспекты можно до
            конца сцены.
          - Защита, брошенная с листа, отвечает на последний бросок, который ждёт этого персонажа, если ей не задана
            своя сложность.
          - Из двух исходов в таблице выбирает бросавший. Если защитник подвёл итог раньше, действует первый.
          - Новый аспект ложится на цель, а без неё — на сцену. По желанию его можно оставить на сцене или на себе.
          - Поиск раскрывает первый скрытый аспект цели. Без цели ищут в сцене, и тогда итог подводит мастер. Он же
            может раскрыть другой аспект.
          - Итог броска для мастера и броска вслепую подводит только мастер; вслепую он же делает призывы. Бросок
            для себя ничего не меняет. Целью не может быть тот, чей игрок броска не увидит.
    points:
      name: { en: Aspects and fate points, ru: Аспекты и жетоны }
      text:
        en: |
          Characters, things and places have aspects, such as "[](fate-aspects/pitch-dark)". One may be hidden until
          it is discovered. On your own turn you can **invoke** an aspect that fits, to do one of these:

          - add 2 to your roll;
          - reroll your dice;
          - add 2 to an ally's roll;
          - add 2 to an opponent's difficulty.

          An invoke costs a **fate point**, unless your side has earned a free one. An aspect cannot be used twice
          in a turn. A **boost** is free, and gone once used.

          You earn a point when:

          - your consequence is used against you. You may instead pay a point to refuse it, and it does not count;
          - you turn your own consequence against yourself, and succeed anyway;
          - you [concede](fate-rules/reference#harm), or carry a severe consequence into the next episode.

          The forum has no compels. When an episode ends, your hand returns to your refresh. Any surplus goes to
          your **wallet**, from which you may spend three points an episode.

          ## Rulings

          - Invokes are made on the card, after the dice. The acting side's turn ends when the defence is rolled;
            after that only the GM adds an invoke or a stunt for it.
          - You can invoke the aspects and consequences of the scene, its cast, the episode and the campaign. A
            hidden one is for those who know it: the GM, and the player whose character has it.
          - An aspect counts once for each side of a roll, whoever invokes it. Several boosts can go on one roll.
          - Free invokes and boosts belong to a side, so allies may spend them. The sides are heroes, opponents and
            a third side.
          - A free invoke pays first, then the hand, then the wallet. NPCs pay from and earn into the GM's pool,
            which has one point for each player character at the start of a scene.
          - A reroll takes all four dice. The new result stands, and bonuses stay.
          - An invoke can be taken back while the roll is open. Only the GM takes back a reroll, or an invoke that
            was refused.
          - A consequence used against you pays when the roll is settled, whether the invoke was free or paid, and
            whatever the outcome. If you refuse it, you earn nothing and the invoker's cost stays spent.
          - Turning a consequence against yourself is free, and is declared before the dice, once for a roll. It
            adds 2 to your difficulty. A success earns the point, and a tie does not.
        ru: |
          Аспекты есть у персонажей, вещей и мест, например «[](fate-aspects/pitch-dark)». Аспект может быть скрыт,
          пока его не обнаружат. В свой ход уместный аспект можно **призвать** и получить одно из четырёх:

          - +2 к своему броску;
          - переброс;
          - +2 к броску союзника;
          - +2 к сложности для противника.

          Призыв стоит **жетон**, если ваша сторона не заработала бесплатного. Дважды за ход один аспект не
          призывают. **Усиление** бесплатно, но одноразово.

          Вы получаете жетон, когда:

          - против вас обращают ваше последствие. Вместо этого можно самому отдать жетон, и тогда оно не сработает;
          - вы сами обращаете его против себя и всё равно добиваетесь успеха;
          - вы [сдаётесь](fate-rules/reference#harm) или переносите тяжёлое последствие в следующий эпизод.

          Навязываний на форуме нет. В конце эпизода число жетонов на руках возвращается к обновлению. Излишек
          уходит в **кошелёк**, из которого за эпизод можно взять не больше трёх.

          ## Трактовки

          - Аспекты призывают на карточке, уже видя кубики. Ход действующей стороны кончается с броском защиты;
            позже добавить ей призыв или трюк может только мастер.
          - Призвать можно аспекты и последствия сцены, её участников, эпизода и кампании. Скрытый аспект доступен
            тем, кто о нём знает: мастеру и игроку, чьему персонажу он принадлежит.
          - В одном броске аспект идёт в счёт каждой стороне один раз, кто бы его ни призывал. Усилений можно
            потратить несколько.
          - Бесплатные призывы и усиления принадлежат всей стороне, так что их тратят и союзники. Сторон три: герои,
            противники и третья сторона.
          - Сначала тратится бесплатный призыв, потом жетоны с рук, потом кошелёк. У персонажей мастера запас общий:
            в начале сцены в нём по жетону на каждого персонажа игрока.
          - Перебрасывают все четыре кубика. Новый результат окончателен, прибавки сохраняются.
          - Пока бросок открыт, призыв можно отменить. Переброс и отклонённый призыв отменяет только мастер.
          - Жетон за последствие приходит вместе с итогом броска, при любом исходе и даже за бесплатный призыв. Кто
            откупился, ничего не получает, а призывавшему плата не возвращается.
          - Обратить последствие против себя можно бесплатно, до броска и только одно. Сложность растёт на 2. Успех
            приносит жетон, ничья — нет.
    stunts:
      name: { en: Stunts, ru: Трюки }
      text:
        en: |
          A stunt is tied to an aspect, and is of one of three kinds. A **bonus** gives +2, or something as good, in
          a narrow case. A **declaration** makes something true, so many times an episode. An **exception** changes
          a rule for you.

          | Kind | What it does | Sample |
          | --- | --- | --- |
          | Bonus | +2 with a given approach, action and circumstance | [](fate-stunts/leader) |
          | Bonus | Sets passive opposition until your next turn | [](fate-stunts/magic-traps) |
          | Bonus | Creates an aspect with opposition, with no roll | [](fate-stunts/smoke-bombs) |
          | Bonus | A hit deals a consequence in place of damage | [](fate-stunts/berserker) |
          | Declaration | States a useful fact | [](fate-stunts/burglar), [](fate-stunts/librarian), [](fate-stunts/wealthy), [](fate-stunts/alchemist) |
          | Declaration | Cancels a successful attack on you | [](fate-stunts/illusionist) |
          | Exception | A defence with style deals damage in place of its boost | [](fate-stunts/skilled-fighter) |
          | Exception | Overcoming a consequence with style makes it one step lighter | [](fate-stunts/field-medic) |
          | Exception | You roll Defend for your traps | [](fate-stunts/trap-master) |

          ## Rulings

          - A card offers every stunt that fits, and applies none unasked.
          - A trap lasts until its owner's next action other than Defend.
          - An aspect made with no roll has one free invoke.
          - A consequence in place of damage is the attacker's choice, if that slot is free. It comes with its free
            invoke, and with no boost.
          - An attack is cancelled before it is absorbed, and the attacker gets nothing.
          - A consequence is made lighter only if the lighter slot is free. The boost is kept.
          - You defend for the traps that your stunt lays, and for any new advantage that you call a trap.
          - The system adds two exceptions: a tie counts as a success with one shift, and an advantage has one more
            free invoke. Any other stunt is quoted in the chat, and carried out by the table.
        ru: |
          Трюк привязан к аспекту и бывает трёх видов. **Эквивалент жетона** даёт +2 или равную выгоду в узком
          случае. **Бонус без жетона** позволяет несколько раз за эпизод заявить полезный факт. **Особый случай**
          меняет для вас одно правило.

          | Вид | Что делает | Пример |
          | --- | --- | --- |
          | Эквивалент жетона | +2 при нужном подходе, действии и обстоятельствах | [](fate-stunts/leader) |
          | Эквивалент жетона | Ставит пассивное сопротивление до вашего следующего хода | [](fate-stunts/magic-traps) |
          | Эквивалент жетона | Без броска создаёт аспект с сопротивлением | [](fate-stunts/smoke-bombs) |
          | Эквивалент жетона | Попадание наносит последствие вместо урона | [](fate-stunts/berserker) |
          | Бонус без жетона | Вводит в игру полезный факт | [](fate-stunts/burglar), [](fate-stunts/librarian), [](fate-stunts/wealthy), [](fate-stunts/alchemist) |
          | Бонус без жетона | Отменяет удачную атаку на вас | [](fate-stunts/illusionist) |
          | Особый случай | Защита со стилем вместо усиления наносит урон | [](fate-stunts/skilled-fighter) |
          | Особый случай | Последствие, преодолённое со стилем, становится на ступень легче | [](fate-stunts/field-medic) |
          | Особый случай | Вы бросаете защиту за свои ловушки | [](fate-stunts/trap-master) |

          ## Трактовки

          - Карточка предлагает все подходящие трюки, но без спроса не применяет ни один.
          - Ловушка стоит, пока её хозяин не сделает что-нибудь, кроме защиты.
          - У аспекта, созданного без броска, есть один бесплатный призыв.
          - Нанести последствие вместо урона решает атакующий, и только если эта ячейка свободна. Бесплатный призыв
            он получает, усиление — нет.
          - Атаку отменяют до поглощения урона, и атакующему не достаётся ничего.
          - Смягчить последствие можно, только если ячейка полегче свободна. Усиление при этом остаётся.
          - Своими ловушками считаются поставленные трюком и любое новое преимущество, которое вы назвали ловушкой.
          - Система добавляет два особых случая: ничья считается успехом с одним сдвигом; преимущество даёт лишний
            бесплатный призыв. Любой другой трюк выводится в чат, а исполняют его сами играющие.
    harm:
      name: { en: Harm and recovery, ru: Урон и восстановление }
      text:
        en: |
          Absorb each hit with three **stress** boxes and three **consequences**. A consequence is an aspect, and
          the attacker's side invokes it once for free. If you cannot absorb a hit, you are **taken out**, and the
          attacker decides your fate.

          Before the fatal roll you may **concede** instead: leave on your own terms, with a fate point, and another
          for each consequence taken in this scene.

          Stress clears when the scene ends. A consequence needs both time and treatment:

          | Consequence | Absorbs | Once treated, it goes at the end of | For example |
          | --- | --- | --- | --- |
          | Mild | 2 | This scene | [](fate-aspects/twisted-ankle) |
          | Moderate | 4 | The next scene | [](fate-aspects/cracked-ribs) |
          | Severe | 6 | The episode | [](fate-aspects/broken-leg) |

          When the next episode follows straight on, a severe consequence may be **carried over**. It becomes
          moderate, and you start with one more fate point.

          ## Rulings

          - The boxes absorb 1, 2 and 3, and the consequences 2, 4 and 6, as in Fate Accelerated. One hit may mark
            any number of them.
          - The victim chooses what absorbs a hit, and a box or a slot is used whole. A hit larger than all that is
            left takes them out, and marks nothing.
          - You can concede until you have rolled or waived your defence, but never while a hit waits to be
            absorbed. Conceding again in one scene pays only for new consequences.
          - A consequence is marked as treated by hand, or by an Overcome against 2, 4 or 6. Any success counts,
            even one at a cost.
          - An untreated consequence stays. One that changes its severity starts its time anew.
          - The point for carrying over comes on top of refresh. While the moderate slot is taken, the consequence
            goes on occupying the severe one.
        ru: |
          Урон принимают на себя три ячейки **стресса** и три **последствия**. Последствие — тоже аспект, и сторона
          атаковавшего один раз призывает его бесплатно. Если урон принять нечем, вы **выбываете**, и вашу участь
          решает противник.

          До рокового броска можно **сдаться**: уйти на своих условиях, взяв жетон и ещё по одному за каждое
          последствие этой сцены.

          Стресс проходит вместе со сценой. Последствию нужны и время, и лечение:

          | Последствие | Вмещает | После лечения уходит в конце | Пример |
          | --- | --- | --- | --- |
          | Лёгкое | 2 | Этой сцены | [](fate-aspects/twisted-ankle) |
          | Среднее | 4 | Следующей сцены | [](fate-aspects/cracked-ribs) |
          | Тяжёлое | 6 | Эпизода | [](fate-aspects/broken-leg) |

          Если следующий эпизод идёт сразу за этим, тяжёлое последствие можно **перенести**: оно станет средним, а
          вы начнёте с лишним жетоном.

          ## Трактовки

          - Ячейки стресса вмещают 1, 2 и 3, последствия — 2, 4 и 6, как в Fate Accelerated. За один удар можно
            занять сколько угодно тех и других.
          - Чем поглотить удар, выбирает пострадавший; ячейка всегда занимается целиком. Если не хватает и всех
            оставшихся, он выбывает, ничего не отмечая.
          - Сдаться можно, пока вы не бросили защиту и не отказались от неё, и нельзя, пока урон ждёт поглощения.
            Кто сдаётся в той же сцене снова, получает жетоны только за новые последствия.
          - Начатое лечение отмечают вручную или добиваются его преодолением со сложностью 2, 4 или 6. Годится любой
            успех, даже оплаченный ценой.
          - Без лечения последствие не проходит. Если его тяжесть изменилась, срок отсчитывается заново.
          - Жетон за перенос даётся сверх обновления. Пока средняя ячейка занята, перенесённое последствие остаётся
            в тяжёлой.
    npcs:
      name: { en: NPCs and mobs, ru: Персонажи мастера и толпы }
      text:
        en: |
          The GM's characters roll, invoke and take harm as the players' do. The forum's guide does not say how to
          make them.

          ## Rulings

          | Build | Rolls with | Stress boxes | Consequences |
          | --- | --- | --- | --- |
          | Extra | Good at and bad at | 1 | None |
          | Mob | Good at and bad at | Four members | None |
          | Supporting | Six approaches | 1, 2 | Mild |
          | Main | Six approaches | 1, 2, 3 | One of each |

          - "Good at" rolls +2, "bad at" −2, and anything else 0. An NPC's approaches run from −4 to +10.
          - An NPC can have up to twelve boxes, and three slots of each severity.
          - A mob's boxes are its members, and absorb 1 each. One hit can fell several, whatever the settings. The
            mob is taken out with the last.
          - An NPC joins a scene as a copy with its own harm. A recurring character joins in person, and keeps their
            consequences.
          - An NPC's stunt can be hidden. It works as usual, and only the GM reads its name.
        ru: |
          Персонажи мастера бросают кубики, призывают аспекты и получают урон так же, как персонажи игроков. Как их
          создавать, форумное руководство не говорит.

          ## Трактовки

          | Заготовка | Основа броска | Стресс | Последствия |
          | --- | --- | --- | --- |
          | Статист | Сильная и слабая стороны | 1 | Нет |
          | Толпа | Сильная и слабая стороны | Четыре бойца | Нет |
          | Второй план | Шесть подходов | 1, 2 | Лёгкое |
          | Главная роль | Шесть подходов | 1, 2, 3 | Все три |

          - Сильная сторона даёт +2, слабая — −2, всё прочее — 0. Подходы у персонажа мастера бывают от −4 до +10.
          - Ему можно дать до двенадцати ячеек стресса и до трёх последствий каждой тяжести.
          - Ячейки толпы — это её бойцы, каждый поглощает 1 урона. Один удар может свалить нескольких при любых
            настройках. С последним бойцом толпа выбывает.
          - В сцену входит копия персонажа, и урон у неё свой. Постоянный персонаж входит сам и сохраняет
            последствия.
          - Трюк персонажа мастера можно скрыть. Работает он как обычно, но название видит только мастер.
    contests:
      name: { en: "Contests, challenges and clocks", ru: "Состязания, испытания и часы" }
      text:
        en: |
          The forum's guide has none of these, and the GM can use them under either set of rules.

          In a **contest**, rivals each roll once in an exchange. The highest result scores a victory, or two if it
          beats the next with style. A tie for the highest scores none, and brings a twist. Three victories win.

          A **challenge** is several tasks, each with its own roll and difficulty. The results are read together.

          A **clock** counts down to something, in 2 to 12 segments. It belongs to a scene, an episode or the whole
          world, and may be hidden from the players.

          ## Rulings

          - Each roll in a contest or a challenge is an Overcome. It takes invokes and stunts until the GM scores
            it, and hindering it takes 2 from its result.
          - Whoever has not rolled when an exchange is scored cannot win it. In a challenge, a success with style
            gives a boost.
          - A rival can have a modifier, or a fixed result in place of a roll. The GM can reopen the last exchange.
          - Whoever leaves for another episode rolls no more, and is not waited for. A roll already made counts.
          - One card holds at most twelve rivals or tasks, and ends with its scene.
          - The GM moves a clock at will. A successful Overcome aimed at a public clock moves it one segment on or
            back, or two with style.
          - A clock stops at both ends. A full one is announced, and the GM says what happens.
        ru: |
          В форумном руководстве ничего этого нет, но мастеру всё это доступно при любом наборе правил.

          В **состязании** соперники бросают по разу за раунд. Лучший результат приносит победу, а если он обошёл
          следующий со стилем — две. При ничьей за первое место победы нет, зато случается неожиданный поворот.
          Выигрывает набравший три победы.

          **Испытание** — это несколько задач, у каждой свой бросок и своя сложность. Итог складывается из всех.

          **Часы** отсчитывают время до какого-то события; делений в них от 2 до 12. Они относятся к сцене, эпизоду
          или всему миру и могут быть скрыты от игроков.

          ## Трактовки

          - Каждый бросок в состязании или испытании — преодоление. Призывы и трюки к нему добавляют, пока мастер
            его не засчитал; помеха отнимает от результата 2.
          - Кто не успел бросить до подсчёта, выиграть раунд не может. В испытании успех со стилем даёт усиление.
          - Сопернику можно дать поправку или постоянный результат вместо броска. К последнему раунду мастер может
            вернуться.
          - Кто перешёл в другой эпизод, больше не бросает, и его не ждут. Уже сделанный бросок засчитывается.
          - На одной карточке не больше двенадцати соперников или задач. Вместе со сценой заканчивается и она.
          - Мастер двигает часы когда хочет. Успешное преодоление, нацеленное на открытые часы, сдвигает их на
            деление вперёд или назад, со стилем — на два.
          - За края циферблата часы не уходят. Когда время вышло, об этом сообщает карточка, а что случилось,
            говорит мастер.
    episodes:
      name: { en: Scenes and episodes, ru: Сцены и эпизоды }
      text:
        en: |
          Play is in **episodes**, and a forum runs several at once. An episode is made of **scenes**, each with its
          own aspects and cast.

          | At the end of | This happens |
          | --- | --- |
          | A scene | Stress clears. Treated consequences that are old enough go |
          | An episode | Points above refresh go to the wallet, and a smaller hand is topped up. The wallet's limit and declarations recharge |

          ## Rulings

          - A character is in at most one running episode. Whoever is in none plays at the main table. Each has its
            own scene, GM's pool, clocks and turn order, and no target or invoke crosses from one to another.
          - Every player character of the episode is in its scene, on the heroes' side, unless the GM says
            otherwise. Players see only the cast, so a prepared villain stays secret.
          - An aspect of the episode lasts through all its scenes. One of the campaign is in every episode, and
            stays.
          - There is no initiative. Whoever has acted picks who is next, and the last to act picks who starts the
            next round.
          - An ending touches only its own cast. The GM sees every change first, can overrule each, and can undo the
            whole.
          - The end of an episode also ends its scene.
          - Unused boosts go with the scene, and so do situation aspects made in play. Those that the GM wrote on
            the scene stay on it.
          - Whoever conceded is back in play after the scene, as is a player character who was taken out. An NPC who
            was taken out is not.
          - A roll does not outlive its scene. The GM ticks those to settle first, and the rest are closed. To undo
            an earlier roll, undo the ending first.
        ru: |
          Игра делится на **эпизоды**, и на форуме их идёт несколько сразу. Эпизод состоит из **сцен**, у каждой
          свои аспекты и участники.

          | Что кончилось | Что происходит |
          | --- | --- |
          | Сцена | Стресс очищается. Проходят последствия, которые лечили и чей срок вышел |
          | Эпизод | Жетоны сверх обновления уходят в кошелёк, а недостающие восполняются. Кошелёк и бонусы без жетона снова доступны полностью |

          ## Трактовки

          - Персонаж участвует только в одном идущем эпизоде. Кто не занят нигде, играет за общим столом. Сцена,
            жетоны мастера, часы и очерёдность везде свои; взять цель или призвать аспект из чужого эпизода нельзя.
          - Все персонажи игроков из эпизода находятся в его сцене на стороне героев, если мастер не решил иначе.
            Игрокам видны только участники, так что заготовленный злодей останется тайной.
          - Аспект эпизода действует во всех его сценах. Аспект кампании действует во всех эпизодах и никуда не
            уходит.
          - Инициативы нет. Кто сходил, тот и называет следующего, а последний решает, кто начнёт новый круг.
          - Завершение касается только своих участников. Мастер заранее видит все перемены, может поправить любую, а
            потом отменить всё разом.
          - Вместе с эпизодом кончается и его сцена.
          - Со сценой пропадают неистраченные усиления и ситуативные аспекты, созданные в игре. Те, что вписал в неё
            мастер, остаются на ней.
          - После сцены возвращаются в игру все сдавшиеся и выбывшие персонажи игроков. Выбывший персонаж мастера не
            возвращается.
          - Бросок не переживает свою сцену. Мастер отмечает, каким броскам подвести итог, остальные закрываются.
            Чтобы отменить бросок из прошлой сцены, сначала отменяют её завершение.
    advancement:
      name: { en: Advancement, ru: Развитие }
      text:
        en: |
          The GM grants a step, and you spend it from your sheet. Each step includes those before it.

          1. Swap two approaches; change, add or drop an aspect other than the high concept; replace or drop a
             stunt. Dropping a paid stunt returns 1 refresh.
          2. Learn a stunt, for 1 refresh if you already know three.
          3. Gain 1 refresh, which may buy another stunt at once.
          4. Raise an approach by 1, up to +5.
          5. Rewrite your high concept.

          ## Rulings

          - Every part is optional, and can be taken once. What you leave is not kept.
          - A swap comes before a raise.
        ru: |
          Ступень даёт мастер, а тратите вы её на своём листе. Каждая ступень включает предыдущие.

          1. Обменять значения двух подходов; переписать, добавить или убрать аспект, кроме концепции; сменить или
             убрать трюк. Убранный платный трюк возвращает 1 обновления.
          2. Взять трюк. Если три уже есть, он стоит 1 обновления.
          3. Получить +1 к обновлению, на которое можно сразу купить ещё трюк.
          4. Поднять подход на 1, но не выше +5.
          5. Переписать концепцию.

          ## Трактовки

          - Любую часть можно взять один раз или пропустить. Невзятое не сохраняется.
          - Сначала подходы меняются местами, и только потом один из них растёт.
    book:
      name: { en: By the book, ru: По книге }
      text:
        en: |
          The GM can switch the world to Fate Accelerated as published, at the first run or in the settings. Each
          line below is also a setting of its own.

          | Rule | The forum | The book |
          | --- | --- | --- |
          | Approaches | +3, +2, +2, +1, +1, +1 | +3, +2, +2, +1, +1, 0 |
          | Results | Numbers | Numbers, with the ladder's adjectives |
          | Stress | Any boxes for one hit | One box for one hit |
          | When to invoke | Within your own turn | Until the roll is settled |
          | Free invokes | An aspect counts once | They stack, and one paid invoke adds to them |
          | Your consequence | Can be refused, or turned on yourself | Neither |
          | Compels | None | Offered by the GM, or proposed by a player |
          | Help | An invoke | Also +1 from each ally who gives up their action |
          | Points above refresh | Go to the wallet | Stay in hand |
          | A moderate consequence goes after | The next scene | The next session |
          | A severe one goes after | The episode, or is carried over | The scenario |
          | Advancement | Five steps | Three milestones |

          A **compel** names an aspect and the complication that it brings. Whoever is compelled accepts it for a
          fate point, or pays one to refuse.

          | Milestone | Gives |
          | --- | --- |
          | Minor | One of: swap two approaches, rewrite an aspect other than the high concept, exchange a stunt, learn a stunt |
          | Significant | Also +1 to an approach |
          | Major | Also +1 refresh, which may buy a stunt, and a new high concept |

          ## Rulings

          - The book's session is an episode here. A scenario ends with an episode, when the GM says so.
          - A player's compel waits for the GM's approval. One on your own character then earns you a point. For one
            on someone else you stake a point, which comes back if the compel is declined or refused, or if the
            scene ends first.
          - Switching the rules refits the approaches of the ready-made characters, unless they have been played or
            changed.
          - Some things still differ from the book. You can concede until your defence is rolled. A consequence
            invoked against you earns you a point. Free invokes stack, though the book's text makes no such
            exception. Endings clear consequences, and milestones do not. An NPC's point goes into the pool at once,
            even if the scene ends with it.
        ru: |
          Мастер может переключить мир на Fate Accelerated в изданном виде — при первом запуске или в настройках.
          Каждое отличие включается и по отдельности.

          | Правило | На форуме | По книге |
          | --- | --- | --- |
          | Подходы | +3, +2, +2, +1, +1, +1 | +3, +2, +2, +1, +1, 0 |
          | Результаты | Числа | Числа и слова лестницы |
          | Стресс | Сколько угодно ячеек на удар | Одна ячейка на удар |
          | Когда призывать | В свой ход | Пока не подведён итог |
          | Бесплатные призывы | Аспект идёт в счёт один раз | Складываются друг с другом и с одним платным |
          | Своё последствие | Можно отклонить или обратить против себя | Ни то ни другое |
          | Навязывания | Нет | От мастера или по предложению игрока |
          | Помощь | Призывом | Ещё и +1 от каждого союзника, пропустившего действие |
          | Жетоны сверх обновления | Уходят в кошелёк | Остаются на руках |
          | Среднее последствие проходит после | Следующей сцены | Следующей игровой встречи |
          | Тяжёлое проходит после | Эпизода, либо переносится | Сценария |
          | Развитие | Пять ступеней | Три вехи |

          **Навязывание** называет аспект и осложнение, которое из него вытекает. Тот, кому оно досталось,
          соглашается и получает жетон либо платит жетон за отказ.

          | Веха | Что даёт |
          | --- | --- |
          | Малая | Одно из: обменять два подхода, переписать аспект, кроме концепции, сменить трюк, взять трюк |
          | Значимая | Ещё и +1 к подходу |
          | Большая | Ещё и +1 к обновлению, на которое можно купить трюк, и новую концепцию |

          ## Трактовки

          - Игровой встречей здесь считается эпизод. Сценарий заканчивается вместе с одним из эпизодов, когда так
            решит мастер.
          - Навязывание от игрока ждёт одобрения мастера. За навязанное себе вы после этого получаете жетон.
            Навязывая другому, вы ставите свой жетон; он вернётся, если мастер не одобрит, от осложнения
            откупятся или сцена кончится раньше ответа.
          - При смене правил подходы готовых персонажей пересчитываются, если ими ещё не играли и их не правили.
          - Кое-что всё же отличается от книги. Сдаться можно вплоть до своего броска защиты. Последствие,
            призванное против вас, приносит вам жетон. Бесплатные призывы складываются, хотя в тексте книги такого
            исключения нет. Последствия снимает конец сцены или эпизода, а не веха. Жетон персонажа мастера идёт в
            запас сразу, даже если сцена на этом кончается.
    credits:
      name: { en: Credits, ru: Авторы и лицензии }
      text:
        en: |
          This work is based on Fate Core System and Fate Accelerated Edition (found at <https://www.faterpg.com/>),
          products of Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard,
          Jeremy Keller, Ryan Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue,
          and licensed for our use under the Creative Commons Attribution 3.0 Unported license
          (<https://creativecommons.org/licenses/by/3.0/>).

          Fate™ is a trademark of Evil Hat Productions, LLC.

          The rules follow a Russian forum's guide, and differ from the published game. The twelve sample stunts
          retell that guide's; all else in the compendia is this system's addition.

          **Icons** are by Lorc, Delapouite and the other contributors to <https://game-icons.net>, under
          [CC BY 3.0](https://creativecommons.org/licenses/by/3.0/). They have been recoloured and framed.

          **Fonts:** Alegreya, Alegreya Sans, Oswald and Poiret One, © their project authors, and PT Mono, © ParaType,
          are under the SIL Open Font License 1.1. The full notices are in the system's `licenses` folder.

          **The text** of this reference and of the compendia was written by a language model, in both languages.
        ru: |
          Игра основана на Fate Core System и Fate Accelerated Edition издательства Evil Hat Productions. Уведомление,
          которого требует лицензия CC BY 3.0, приводится в оригинале.

          This work is based on Fate Core System and Fate Accelerated Edition (found at <https://www.faterpg.com/>),
          products of Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard,
          Jeremy Keller, Ryan Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue,
          and licensed for our use under the Creative Commons Attribution 3.0 Unported license
          (<https://creativecommons.org/licenses/by/3.0/>).

          Fate™ is a trademark of Evil Hat Productions, LLC.

          Правила следуют форумному руководству и отличаются от изданной игры. Двенадцать трюков-примеров пересказаны
          по нему, а всё остальное в библиотеках — дополнение этой системы.

          **Значки** нарисовали Lorc, Delapouite и другие авторы <https://game-icons.net>, лицензия
          [CC BY 3.0](https://creativecommons.org/licenses/by/3.0/). Значки перекрашены и помещены в рамки.

          **Шрифты** Alegreya, Alegreya Sans, Oswald и Poiret One (© авторы этих проектов) и PT Mono (© ParaType)
          распространяются по SIL Open Font License 1.1. Полные тексты лежат в папке системы `licenses`.

          **Текст** этих правил и библиотек на обоих языках написан языковой моделью.
