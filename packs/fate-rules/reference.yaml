reference:
  icon: open-book
  name: { en: "Fate: rules reference", ru: "Fate: памятка по правилам" }
  pages:
    start:
      name: { en: Getting started, ru: С чего начать }
      text:
        en: |
          Say what your character does and how. If it could go either way, click the approach that fits. The card in
          the chat works out the result and offers the next step, and it can be undone.

          Try it: [[/fate clever overcome 2]]. You can also type `/fate clever overcome 2` in the chat.

          Four heroes are ready to play: [](fate-characters/marta), [](fate-characters/lucian),
          [](fate-characters/swift) and [](fate-characters/doctor-heather). The GM's compendium has three scenes for
          them, starting with a fire at the night market.

          This is a forum's own variant of Fate Accelerated. A **ruling** marks what this system does where the
          forum's guide is silent.
        ru: |
          Расскажите, что и как делает ваш герой. Если исход не очевиден, нажмите на нужный подход. Карточка в чате
          сама посчитает результат и предложит следующий шаг, а ошибку можно отменить.

          Попробуйте: [[/фейт умный преодоление 2]]. То же самое можно набрать в чате: `/фейт умный преодоление 2`.

          К игре готовы четыре героя: [](fate-characters/marta), [](fate-characters/lucian),
          [](fate-characters/swift) и [](fate-characters/doctor-heather). В библиотеке мастера их ждут три сцены,
          первая из них — пожар на ночном рынке.

          Это форумный вариант Fate Accelerated. Словом **«трактовка»** отмечены решения этой системы там, где
          форумное руководство молчит.
    character:
      name: { en: Your character, ru: Персонаж }
      text:
        en: |
          **Aspects** say who you are: one high concept, such as [](fate-aspects/hedge-witch); one trouble, such as
          [](fate-aspects/cannot-lie); and one to three more. A good aspect can both help and hurt.

          **Approaches** say how you act: Careful, Flashy, Quick, Forceful, Clever and Sneaky. One starts at +3, two
          at +2 and three at +1.

          **Stunts** grow from aspects. Three are free, and each further one costs 1 refresh. **Ruling:** refresh
          starts at 3 and cannot go below 1.

          - A **bonus** gives +2, or something as good, in a narrow case: [](fate-stunts/leader),
            [](fate-stunts/smoke-bombs).
          - A **declaration** makes something true, so many times an episode: [](fate-stunts/burglar),
            [](fate-stunts/illusionist).
          - An **exception** changes a rule for you: [](fate-stunts/skilled-fighter), [](fate-stunts/field-medic).
        ru: |
          **Аспекты** говорят, кто вы. Нужны концепция, например [](fate-aspects/hedge-witch), проблема, например
          [](fate-aspects/cannot-lie), и ещё от одного до трёх аспектов. Хороший аспект и выручает, и подводит.

          **Подходы** говорят, как вы действуете: Аккуратный, Эффектный, Проворный, Сильный, Умный и Хитрый. Один
          получает +3, два — по +2, остальные — по +1.

          **Трюки** вырастают из аспектов. Три достаются даром, каждый следующий стоит 1 обновления.
          **Трактовка:** обновление вначале равно 3 и не опускается ниже 1.

          - **Эквивалент жетона** даёт +2 или равную выгоду в узком случае: [](fate-stunts/leader),
            [](fate-stunts/smoke-bombs).
          - **Бонус без жетона** позволяет несколько раз за эпизод заявить полезный факт: [](fate-stunts/burglar),
            [](fate-stunts/illusionist).
          - **Особый случай** меняет для вас одно правило: [](fate-stunts/skilled-fighter),
            [](fate-stunts/field-medic).
    rolls:
      name: { en: Rolls and actions, ru: Броски и действия }
      text:
        en: |
          Roll four Fate dice, add an approach, and subtract the difficulty or the opponent's roll. What is left is
          your **shifts**: below 0 is a failure, 0 a tie, 1 or 2 a success, and 3 or more a success with style.

          | Action | Failure | Tie | Success | With style |
          | --- | --- | --- | --- | --- |
          | Overcome | Fail, or pay dearly | A small cost, or part of the goal | You do it | And a boost |
          | Create Advantage | Nothing, or the opponent gets the free invoke | A boost | An aspect with a free invoke | With two |
          | Attack | Nothing | A boost | Damage equal to the shifts | May trade 1 damage for a boost |
          | Defend | Their action works | Their tie | Their action fails | And a boost |

          When you discover a hidden aspect or build on a known one, a tie counts as a success. Failing with a known
          one gives nobody anything.

          Leap the gap: [[/fate quick overcome 3]]. Study the room: [[/fate careful advantage 1]].
        ru: |
          Бросьте четыре кубика Fate, прибавьте подход и вычтите сложность или бросок противника. Разница — это
          **сдвиги**: меньше 0 — провал, 0 — ничья, 1 или 2 — успех, от 3 — успех со стилем.

          | Действие | Провал | Ничья | Успех | Со стилем |
          | --- | --- | --- | --- | --- |
          | Преодоление | Неудача или большая цена | Малая цена или часть цели | Получилось | И усиление |
          | Создание преимущества | Ничего или бесплатный призыв противнику | Усиление | Аспект с бесплатным призывом | С двумя |
          | Атака | Ничего | Усиление | Урон по числу сдвигов | Можно обменять 1 урона на усиление |
          | Защита | Противник добился своего | Ничья для его действия | Действие сорвано | И усиление |

          Если вы ищете скрытый аспект или опираетесь на известный, ничья считается успехом. Провал с известным
          аспектом никому ничего не даёт.

          Перепрыгнуть пропасть: [[/фейт проворный преодоление 3]]. Осмотреться: [[/фейт аккуратный преимущество 1]].
    points:
      name: { en: Aspects and fate points, ru: Аспекты и жетоны }
      text:
        en: |
          On your own turn, **invoke** an aspect that fits, from the card: take +2, reroll, give an ally +2, or add 2
          to an opponent's difficulty. Each aspect counts once. Places have aspects too: [](fate-aspects/pitch-dark).

          An invoke costs a fate point, unless your side has a free one. A **boost** is free, and gone once used.

          You earn a point when:

          - your consequence is used against you, unless you pay a point to refuse it;
          - you turn your own consequence against yourself, and succeed anyway;
          - you concede, or carry a severe consequence into the next episode.

          When an episode ends, your hand returns to your refresh. Any surplus goes to your **wallet**, from which
          you may spend three points an episode.
        ru: |
          В свой ход можно **призвать** уместный аспект прямо с карточки: взять +2, перебросить кубики, дать +2
          союзнику или поднять на 2 сложность противнику. Каждый аспект идёт в счёт один раз. Аспекты бывают и у
          мест: [](fate-aspects/pitch-dark).

          Призыв стоит жетон, если у вашей стороны нет бесплатного. **Усиление** бесплатно, но одноразово.

          Вы получаете жетон, когда:

          - против вас обращают ваше последствие, а вы не откупаетесь от этого жетоном;
          - вы сами обращаете его против себя и всё равно добиваетесь успеха;
          - вы сдаётесь или переносите тяжёлое последствие в следующий эпизод.

          В конце эпизода жетонов на руках становится столько, каково обновление. Излишек уходит в **кошелёк**, из
          которого за эпизод можно взять не больше трёх.
    harm:
      name: { en: Harm and recovery, ru: Урон и восстановление }
      text:
        en: |
          Absorb each hit with stress boxes and consequences. **Ruling:** the boxes hold 1, 2 and 3, and one hit may
          mark several. Stress clears when the scene ends.

          | Consequence | Absorbs | Once treated, it goes at the end of | For example |
          | --- | --- | --- | --- |
          | Mild | 2 | This scene | [](fate-aspects/twisted-ankle) |
          | Moderate | 4 | The next scene | [](fate-aspects/cracked-ribs) |
          | Severe | 6 | The episode | [](fate-aspects/broken-leg) |

          A consequence is an aspect, and the attacker's side invokes it once for free. **Ruling:** treating it is an
          Overcome against 2, 4 or 6.

          If you cannot absorb a hit, you are **taken out**, and the attacker decides your fate. Before you roll to
          defend you may **concede** instead: leave on your own terms, with a point, and another for each consequence
          taken in this scene.
        ru: |
          Урон принимают ячейки стресса и последствия. **Трактовка:** ячейки вмещают 1, 2 и 3, и за один удар можно
          занять несколько. Со сценой стресс проходит.

          | Последствие | Вмещает | После лечения уходит в конце | Пример |
          | --- | --- | --- | --- |
          | Лёгкое | 2 | Этой сцены | [](fate-aspects/twisted-ankle) |
          | Среднее | 4 | Следующей сцены | [](fate-aspects/cracked-ribs) |
          | Тяжёлое | 6 | Эпизода | [](fate-aspects/broken-leg) |

          Последствие — тоже аспект, и сторона атаковавшего один раз призывает его бесплатно. **Трактовка:**
          лечение — это преодоление со сложностью 2, 4 или 6.

          Если урон принять нечем, вы **выбываете**, и вашу участь решает противник. Пока защита не брошена, можно
          **сдаться**: уйти на своих условиях, взяв жетон и ещё по одному за каждое последствие этой сцены.
    advancement:
      name: { en: Advancement, ru: Развитие }
      text:
        en: |
          The GM grants a step, and you spend it from your sheet. Each step includes those before it.

          1. Swap two approaches; change, add or drop an aspect other than the high concept; replace or drop a stunt.
          2. Learn a stunt, for 1 refresh if you already know three.
          3. Gain 1 refresh, which may buy another stunt at once.
          4. Raise an approach by 1, up to +5.
          5. Rewrite your high concept.
        ru: |
          Ступень даёт мастер, а тратите вы её на своём листе. Каждая ступень включает предыдущие.

          1. Обменять значения двух подходов; переписать, добавить или убрать аспект, кроме концепции; сменить или
             убрать трюк.
          2. Взять трюк. Если три уже есть, он стоит 1 обновления.
          3. Получить +1 к обновлению, на которое можно сразу купить ещё трюк.
          4. Поднять подход на 1, но не выше +5.
          5. Переписать концепцию.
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

          **Текст** этой памятки и библиотек на обоих языках написан языковой моделью.
