ferrante:
  type: mafiaCrew
  icon: round-table
  name: { en: The Ferrante family, ru: Семья Ферранте }
  system:
    bucks: 6
    notes:
      en: |-
        The Ferrantes hold Little Italy and the south docks of Adamsburg. They import olive oil, and some of the barrels do have oil in them.

        **The don's rules:** not a word to the police; no harm to wives or children; the fund gets its share first.

        **Tonight's job.** The Callahans have taken a truck of the family's whiskey, and its driver. Both are in the ice house on Pier 9. The don wants them back before his granddaughter's wedding on Saturday, and he does not want a war.
      ru: |-
        Ферранте держат Маленькую Италию и южные доки Адамсбурга. Они ввозят оливковое масло, и в некоторых бочках действительно масло.

        **Правила дона:** полиции ни слова; жён и детей не трогать; первая доля идёт в общак.

        **Дело на сегодня.** Каллаханы угнали грузовик с семейным виски вместе с водителем. Оба сейчас на складе льда у девятого причала. Дон хочет вернуть их до субботы, когда выходит замуж его внучка, и не хочет войны.

don-ferrante:
  icon: cigar
  name: { en: Don Vittorio Ferrante, ru: Дон Витторио Ферранте }
  type: mafiaNpc
  system:
    rank: boss
    occupation: { en: Olive oil importer, ru: Импортёр оливкового масла }
    stats: { might: 0, finesse: -1, charisma: 3, wits: 3, bureaucracy: 1 }
    bucks: 6
    notes:
      en: Speaks so softly that the room has to fall silent. Remembers the name of every godchild.
      ru: Говорит так тихо, что всем приходится замолчать. Помнит по имени каждого крестника.
    gmNotes:
      en: |-
        His doctor gives him a year, and nobody else knows. Every job that he hands out is a test for an heir.
      ru: |-
        Врач даёт ему год, и больше об этом не знает никто. Каждое поручение дона — проверка возможного наследника.

consigliere:
  icon: abacus
  name: { en: Ottavio Serra, ru: Оттавио Серра }
  type: mafiaNpc
  system:
    rank: consigliere
    occupation: { en: Keeper of the family's books, ru: Счетовод семьи }
    stats: { might: -1, finesse: 0, charisma: 1, wits: 3, bureaucracy: 2 }
    bucks: 4
    notes:
      en: Hands out the jobs and counts the fund twice. Holds court in the Secret Room, behind the bakery.
      ru: Раздаёт поручения и дважды пересчитывает общак. Принимает в Тайной Комнате за пекарней.
    gmNotes:
      en: |-
        He knows that someone is selling the truck routes, and will quietly ask each character to watch another.
      ru: |-
        Он знает, что кто-то продаёт маршруты грузовиков, и по секрету попросит каждого персонажа присмотреть за другим.

capo:
  icon: switchblade
  name: { en: Carlo “Smiles” Ferrante, ru: Карло Ферранте по прозвищу Улыбка }
  type: mafiaNpc
  system:
    rank: capo
    occupation: { en: The don's nephew; runs the docks, ru: "Племянник дона, заправляет доками" }
    stats: { might: 2, finesse: 1, charisma: 2, wits: 0, bureaucracy: -1 }
    bucks: 3
    notes:
      en: The best suit in any room, and the first to call for blood.
      ru: Одет лучше всех и первым требует крови.
    gmNotes:
      en: |-
        He sold the route to the Callahans, since a war would make him boss. The kidnapped driver saw him do it.
      ru: |-
        Маршрут Каллаханам продал он: война сделает его боссом. Похищенный водитель это видел.
  items:
    - mafia-gear/army-pistol
    - mafia-gear/stiletto
