/** Each actor keeps a record of what requests did to it. That record gives History, undo and "only once". */
import * as v from "valibot";
import type { AnyCard } from "../core/card.ts";
import { findActor } from "../core/documents.ts";
import { isRecord, valueAt } from "../lib/objects.ts";
import { changeSchema, phraseSchema } from "./change.ts";

export const LEDGER_PATH = "system.ledger";
const LEDGER_LENGTH = 100;

const entrySchema = v.object({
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

function storedEntries(actor: Actor): unknown[] {
  const stored = valueAt(actor._source, LEDGER_PATH);
  const { uuid } = actor;
  return Array.isArray(stored) ? stored.filter((entry) => isRecord(entry) && entry.actor === uuid) : [];
}

/** Entries are replaced and never edited, so each needs checking only once. */
const checked = new WeakSet<object>();

function isEntry(stored: unknown): stored is Entry {
  if (isRecord(stored) && !checked.has(stored) && v.is(entrySchema, stored)) checked.add(stored);
  return checked.has(stored as object);
}

/** Oldest first. Damaged entries are passed over. */
export function ledgerOf(actor: Actor): Entry[] {
  return storedEntries(actor).filter(isEntry);
}

/** The entries that are still in force: neither undone, nor the undoing of another. */
export function standingEntries(actor: Actor): Entry[] {
  const ledger = ledgerOf(actor);
  const reversed = new Set(ledger.map((entry) => entry.reverses));
  return ledger.filter((entry) => entry.reverses === null && !reversed.has(entry.id));
}

export function hasEntry(actor: Actor, id: string): boolean {
  return storedEntries(actor).some((entry) => valueAt(entry, "id") === id);
}

export function ledgerWith(actor: Actor, entries: Entry[]): unknown[] {
  return [...storedEntries(actor), ...entries].slice(-Math.max(LEDGER_LENGTH, entries.length));
}

export function ledgerWithout(actor: Actor, entries: Entry[]): unknown[] {
  return storedEntries(actor).filter((stored) => !entries.some(({ id }) => valueAt(stored, "id") === id));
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
