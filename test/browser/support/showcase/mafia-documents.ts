import { entry, OBSERVED, ownedBy, UUIDS, type Key } from "./uuids.ts";
import type { Words } from "./words.ts";

const STATS = { might: 2, finesse: 1, charisma: 1, wits: 0, bureaucracy: -1 };

function move({ text, rich }: Words, key: Key, name: string, system: object = {}) {
  const options = [
    { text: text("It costs you", "Придётся заплатить"), effects: [{ kind: "bucks", amount: -1 }] },
    { text: text("You owe someone", "Остаёшься в долгу"), effects: [{ kind: "debt", amount: 1 }] },
  ];
  const gains = [
    { kind: "bucks", amount: 1 },
    { kind: "modifier", amount: 1, scope: "bureaucracy" },
  ];
  return entry(key, "move", name, {
    trigger: text("When you lean on a shopkeeper", "Когда давишь на лавочника"),
    playbook: text("The Enforcer", "Громила"),
    description: rich("Everybody pays.", "Платят все."),
    stat: "wits",
    illegal: true,
    outcomes: {
      success: { text: text("They pay", "Он платит"), effects: gains },
      partial: { text: text("They haggle", "Он торгуется"), picks: 1, options },
      miss: { text: text("They call the police", "Он зовёт полицию") },
    },
    ...system,
  });
}

function weapon({ text, rich }: Words, key: Key) {
  const description = rich("The number is filed off.", "Номер спилен.");
  return entry(key, "weapon", text("Revolver", "Револьвер"), { rating: 0, power: 1, description });
}

function contact({ text, rich }: Words, key: Key, actor: string | null = null) {
  return entry(key, "contact", text("Old Sal", "Старый Сэл"), {
    actor,
    occupation: text("Barber", "Парикмахер"),
    description: rich("Hears everything.", "Слышит всё."),
  });
}

function playbook({ text, rich }: Words, key: Key) {
  return entry(key, "playbook", text("The Enforcer", "Громила"), {
    stats: { might: 2 },
    respect: text("Never back down", "Никогда не отступать"),
    moves: [{ uuid: UUIDS.move, name: text("Collect", "Собрать дань") }],
    startingMoves: 1,
    description: rich("The family's fist.", "Кулак семьи."),
  });
}

export function mafiaItems(words: Words) {
  return [
    move(words, "move", words.text("Collect", "Собрать дань")),
    contact(words, "contact"),
    weapon(words, "weapon"),
    playbook(words, "playbook"),
  ].map((item) => ({ ...item, ownership: OBSERVED }));
}

export function mafiaActors(words: Words) {
  const { text, rich, richSecret } = words;
  const notes = rich("Known at the docks.", "В порту его знают.");
  const crook = { stats: STATS, bucks: 6, notes, formerNames: [text("Joe", "Джо")] };
  const [tony, vito] = [text("Tony", "Тони"), text("Vito", "Вито")];
  const members = [
    { uuid: UUIDS.tony, name: tony, mayDraw: false },
    { uuid: UUIDS.vito, name: vito, mayDraw: true },
  ];
  return [
    {
      ...entry("tony", "mafiaCharacter", tony, { ...crook, heat: { value: 1 } }),
      ownership: ownedBy("player1"),
      items: [
        playbook(words, "tonyPlaybook"),
        move(words, "tonyMove", text("Shakedown", "Рэкет")),
        move(words, "tonyTale", text("Word on the street", "Слухи"), { roll: "none", illegal: false }),
        weapon(words, "tonyGun"),
        contact(words, "tonyContact", UUIDS.sergeant),
      ],
    },
    {
      ...entry("vito", "mafiaCharacter", vito, { ...crook, xp: { value: 3 }, wounds: { value: 1 } }),
      ownership: ownedBy("player2"),
      items: [weapon(words, "vitoGun"), contact(words, "vitoContact")],
    },
    {
      ...entry("sergeant", "mafiaNpc", text("Sergeant Doyle", "Сержант Дойл"), {
        ...{ stats: STATS, bucks: 5, notes },
        occupation: text("Policeman", "Полицейский"),
        gmNotes: richSecret("takes from both sides.", "берёт у обеих сторон."),
      }),
      ownership: OBSERVED,
      items: [weapon(words, "sergeantGun")],
    },
    {
      ...entry("crew", "mafiaCrew", text("The Dockers", "Портовые"), { bucks: 4, members, notes }),
      ownership: OBSERVED,
    },
  ];
}
