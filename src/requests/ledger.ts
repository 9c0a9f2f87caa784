/** Each actor keeps a record of what requests did to it. That record gives History, undo and "only once". */
import * as v from "valibot";
import type { AnyCard } from "../core/card.ts";
import { findActor } from "../core/documents.ts";
import { isRecord, valueAt, type Source } from "../lib/objects.ts";
import { changeSchema, phraseSchema } from "./change.ts";

const LEDGER_LENGTH = 100;

export const entrySchema = v.object({
  id: v.string(),
  /** An unlinked token or a duplicate starts with a copy of another actor's ledger, which is not its own. */
  actor: v.string(),
  request: v.object({ id: v.string(), name: v.string() }),
  user: v.string(),
  /** A number beyond the range of dates would stop History from being drawn. */
  time: v.pipe(
    v.number(),
    v.check((time) => !Number.isNaN(new Date(time).getTime())),
  ),
  /** The id of the chat card whose Undo reverses this entry. */
  card: v.nullable(v.string()),
  /** The id of the entry that this one reverses. */
  reverses: v.nullable(v.string()),
  cause: phraseSchema,
  changes: v.array(changeSchema),
});

export type Entry = v.InferOutput<typeof entrySchema>;

/**
 * A new entry takes the oldest of a hundred slots, so that an update carries that entry alone. A slot holds JSON
 * text, because Foundry would merge an object into the one that it replaces.
 */
const slotSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ number: v.pipe(v.number(), v.safeInteger()), entry: entrySchema }),
);
type Slot = v.InferOutput<typeof slotSchema>;

const parseSlot = v.parser(v.fallback(v.nullable(slotSchema), null));

/** Every card asks its actors' ledgers whether it can be undone, so each is parsed and sorted once for a change. */
const knownSlots = new WeakMap<Actor, { texts: unknown[]; parsed: (Slot | null)[]; slots: Slot[] }>();

function slotsOf(actor: Actor): readonly Slot[] {
  const known = knownSlots.get(actor);
  const texts: unknown[] = Object.values(valueAt(actor._source, "system.entries") ?? {});
  const isKnown = (text: unknown, index: number): boolean => text === known?.texts[index];
  if (known?.texts.length === texts.length && texts.every(isKnown)) return known.slots;

  const parsed = texts.map((text, index) =>
    isKnown(text, index) ? (known?.parsed[index] ?? null) : parseSlot(text),
  );
  const { uuid } = actor;
  const slots = parsed
    .flatMap((slot) => (slot?.entry.actor === uuid ? slot : []))
    .sort((first, second) => first.number - second.number);
  knownSlots.set(actor, { texts, parsed, slots });
  return slots;
}

const checked = new WeakSet<object>();

/** The list of format 1 is read as the oldest entries until the slots are full. */
function listedEntries(actor: Actor): Entry[] {
  const list = valueAt(actor._source, "system.ledger");
  return (Array.isArray(list) ? (list as unknown[]) : []).filter((entry): entry is Entry => {
    if (!isRecord(entry) || entry.actor !== actor.uuid) return false;
    if (!checked.has(entry) && v.is(entrySchema, entry)) checked.add(entry);
    return checked.has(entry);
  });
}

/** Oldest first. Damaged entries are passed over. */
export function storedEntries(actor: Actor): Entry[] {
  return [...listedEntries(actor), ...slotsOf(actor).map(({ entry }) => entry)].slice(-LEDGER_LENGTH);
}

/** Entries that a user made, and could not write to their actor. */
export interface Delivery {
  user: string;
  /** It rises with each of that user's deliveries. */
  number: number;
  entries: Entry[];
}

/** By the UUID of the actor that they are for, oldest first. `deliveries.ts` keeps it. */
export const incoming = new Map<string, Delivery[]>();

export function isDelivered(actor: Actor, { user, number }: Omit<Delivery, "entries">): boolean {
  return Number(valueAt(actor._source, `system.delivered.${user}`)) >= number;
}

export function deliveriesTo(actor: Actor): Delivery[] {
  return incoming.size === 0
    ? []
    : (incoming.get(actor.uuid) ?? []).filter((each) => !isDelivered(actor, each));
}

export function undeliveredEntries(actor: Actor): Entry[] {
  return deliveriesTo(actor).flatMap(({ entries }) => entries);
}

/** Oldest first, with what is still on its way. */
export function ledgerOf(actor: Actor): Entry[] {
  return [...storedEntries(actor), ...undeliveredEntries(actor)];
}

export function hasEntry(actor: Actor, id: string): boolean {
  return ledgerOf(actor).some((entry) => entry.id === id);
}

/** Whether an entry made at this time may have been pushed out since. */
export function mayHaveForgotten(actor: Actor, time: number): boolean {
  return (storedEntries(actor).at(-LEDGER_LENGTH)?.time ?? -Infinity) >= time;
}

/** The part of an actor's update that stores the entries. */
export function addingEntries(actor: Actor, entries: Entry[]): Source {
  const slots = slotsOf(actor);
  const first = (slots.at(-1)?.number ?? -1) + 1;
  const texts = entries.map((entry, index) => [
    slotPath(first + index),
    JSON.stringify({ number: first + index, entry }),
  ]);
  const dropsList = slots.length >= LEDGER_LENGTH && listedEntries(actor).length > 0;
  return { ...(Object.fromEntries(texts) as Source), ...(dropsList && { "system.ledger": [] }) };
}

/** The part of an actor's update that takes them out again. */
export function removingEntries(actor: Actor, entries: Entry[]): Source {
  const slots = slotsOf(actor).filter(({ entry }) => entries.some(({ id }) => id === entry.id));
  return Object.fromEntries(slots.map(({ number }) => [slotPath(number), ""]));
}

function slotPath(number: number): string {
  return `system.entries.slot${number % LEDGER_LENGTH}`;
}

/** The entries that are still in force: neither undone, nor the undoing of another. */
export function standingEntries(actor: Actor): Entry[] {
  const ledger = ledgerOf(actor);
  const reversed = new Set(ledger.map((entry) => entry.reverses));
  return ledger.filter((entry) => entry.reverses === null && !reversed.has(entry.id));
}

export interface CardEntries {
  actor: Actor;
  entries: Entry[];
}

/** The card's entries that are still in force, by actor. The card only says where to look. */
export function entriesOfCard(card: AnyCard, alsoSearch: Iterable<Actor> = []): CardEntries[] {
  const named = card.trail.receipts.flatMap(({ actor }) => findActor(actor) ?? []);
  return [...new Set([...named, ...alsoSearch])]
    .map((actor) => ({ actor, entries: standingEntries(actor).filter((entry) => entry.card === card.id) }))
    .filter(({ entries }) => entries.length > 0);
}
