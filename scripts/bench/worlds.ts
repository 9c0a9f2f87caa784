/** Worlds of any size, made of copies of the showcase: ten actors and a hundred messages to a copy. */
import type { ShowcaseCards } from "../../test/browser/support/showcase.ts";
import { UUIDS } from "../../test/browser/support/showcase/uuids.ts";
import type { Stored } from "../../test/host/shared/data.ts";
import type { World } from "../../test/host/shared/protocol.ts";

export interface Showcase {
  world: World;
  cards: ShowcaseCards;
}

type StoredActor = Stored & {
  type: string;
  items: (Stored & { type: string })[];
  system: { entries: Record<string, string>; current?: boolean };
};

const MESSAGES_PER_COPY = 100;
const LEDGER_LENGTH = 100;
const SHEET_ITEMS = 100;
const OPEN_ROLLS_PER_COPY = 20;
const WAITING = ["fateHit", "mafiaAwaitsChoice"] as const;
const SETTLED = [
  ...(["fateAbsorbed", "fateAdvantage", "fateAward", "fateCompelAnswered", "fateStunt"] as const),
  ...(["mafiaChosen", "mafiaWounded", "mafiaMiss", "mafiaPaid", "mafiaNoRoll"] as const),
];

const idOf = (uuid: string): string => uuid.slice(-16);

/** The first copy keeps the showcase's ids. */
const inCopy = (id: string, copy: number): string =>
  copy === 0 ? id : id.slice(0, -3) + String(copy).padStart(3, "0");

/** The characters who carry a hundred items. */
export const HOARDERS = { fate: inCopy(UUIDS.boris, 4), mafia: inCopy(UUIDS.vito, 4) };

export function worldOf({ world, cards }: Showcase, copies: number): World {
  const originals = { actors: world.Actor as StoredActor[], log: logOf(world, cards) };
  const ids = [...originals.actors, ...originals.log].map(({ _id }) => _id);
  const text = JSON.stringify(originals);
  const anyId = new RegExp(ids.join("|"), "g");
  const all = Array.from(
    { length: copies },
    (_, copy) => JSON.parse(text.replace(anyId, (id) => inCopy(id, copy))) as typeof originals,
  );

  const actors = all.flatMap((copy) => copy.actors);
  const find = (uuid: string): StoredActor => byUuid(actors, uuid);
  for (const actor of actors) if (actor.system.current) actor.system.current = actor === find(UUIDS.hall);
  for (const uuid of [UUIDS.anna, UUIDS.tony]) fillLedger(find(uuid));
  fillSheet(find(HOARDERS.fate), find(UUIDS.anna));
  fillSheet(find(HOARDERS.mafia), find(UUIDS.tony));

  // The first copy's messages come last, so that every world draws the same ones.
  return structuredClone({
    ...world,
    Actor: actors,
    ChatMessage: all.toReversed().flatMap(({ log }) => log),
  });
}

function byUuid<Document extends Stored>(documents: Document[], uuid: string): Document {
  const found = documents.find(({ _id }) => _id === idOf(uuid));
  if (!found) throw new Error(`The showcase has no ${uuid}`);
  return found;
}

function logOf({ ChatMessage: messages = [] }: World, cards: ShowcaseCards): Stored[] {
  const card = (name: keyof ShowcaseCards): Stored => byUuid(messages, cards[name]);
  const older = [
    ...repeated(SETTLED.map(card), MESSAGES_PER_COPY - OPEN_ROLLS_PER_COPY - WAITING.length),
    ...repeated([card("fateUnopposed")], OPEN_ROLLS_PER_COPY),
  ];
  return [...older.map((message, index) => ({ ...message, _id: newId("log", index) })), ...WAITING.map(card)];
}

function fillLedger({ system }: StoredActor): void {
  const own = Object.values(system.entries).map((slot) => (JSON.parse(slot) as { entry: object }).entry);
  const older = repeated(own, LEDGER_LENGTH - own.length).map((entry, index) => ({
    ...entry,
    id: newId("old", index),
    card: null,
  }));
  const slots = [...older, ...own].map(
    (entry, number) => [`slot${number}`, JSON.stringify({ number, entry })] as const,
  );
  system.entries = Object.fromEntries(slots);
}

function fillSheet(actor: StoredActor, model: StoredActor): void {
  const kinds = model.items.filter(({ type }) => type !== "playbook");
  actor.items = repeated(kinds, SHEET_ITEMS).map((item, index) => ({ ...item, _id: newId("item", index) }));
}

function repeated<Value>(values: Value[], length: number): Value[] {
  return Array.from({ length }, (_, index) => values[index % values.length] as Value);
}

function newId(prefix: string, index: number): string {
  return `${prefix}${index}x`.padEnd(16, "0");
}
