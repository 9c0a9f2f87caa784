import { phrase, type Phrase } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { numeral } from "../lib/numbers.ts";
import { valueAt, type Source } from "../lib/objects.ts";
import { replay, type Change } from "./change.ts";
import { undeliveredEntries } from "./ledger.ts";

/** A copy of the stored data of an actor, less its ledger, or of one of its items; null if there is no such item. */
export function storedSource(actor: Actor, itemId?: string): Source | null {
  if (itemId) return (actor.items.get(itemId)?.toObject() as Source | undefined) ?? null;
  const { ledger: _list, entries: _slots, delivered: _marks, ...system } = actor._source.system as Source;
  // Foundry updates `_source` in place, and a change must remember the value that it replaced.
  return { name: actor._source.name, system: structuredClone(system) };
}

/** An actor and its items as they would be after some changes. Nothing is written. */
export class Draft {
  readonly actor: Actor;
  readonly #sources = new Map<string | undefined, Source | null>();

  /** It starts from what is stored, and from what is on its way to the actor unless other entries are given. */
  constructor(actor: Actor, entries = undeliveredEntries(actor)) {
    this.actor = actor;
    for (const change of entries.flatMap(({ changes }) => changes)) this.apply(change);
  }

  source(itemId?: string): Source | null {
    if (!this.#sources.has(itemId)) this.#sources.set(itemId, storedSource(this.actor, itemId));
    return this.#sources.get(itemId) ?? null;
  }

  apply(change: Change): void {
    this.#sources.set(change.item?.id, replay(this.source(change.item?.id), change));
  }

  /** Foundry clamps a number silently, which would give a benefit for less than its cost. */
  isOutOfBounds(change: Change): boolean {
    if (change.op !== "add") return false;
    const source = this.source(change.item?.id);
    const value = Number(valueAt(source, change.path));
    const { min, max } = fieldAt(this.actor, change.item?.id, change.path) ?? {};
    const trackMax = change.path.endsWith(".value")
      ? valueAt(source, change.path.replace(/value$/, "max"))
      : null;
    const overTrack = typeof trackMax === "number" && value > trackMax && change.to > change.from;
    return value < (min ?? -Infinity) || value > (max ?? Infinity) || overTrack;
  }

  requireInBounds(changes: Change[]): void {
    const change = changes.find((candidate) => this.isOutOfBounds(candidate));
    if (change?.op !== "add") return;
    throw new Refusal("FAF.Refusal.outOfBounds", {
      name: this.actor.name,
      field: labelOf(this.actor, change),
      value: numeral(Number(valueAt(this.source(change.item?.id), change.path))),
    });
  }
}

export interface FieldFacts {
  label?: string;
  min?: number;
  max?: number;
  choices?: unknown;
}

interface Field extends FieldFacts {
  fields?: Record<string, Field>;
  element?: Field;
}

/** The schema's field for a path on the actor, or on one of its items. */
export function fieldAt(actor: Actor, itemId: string | undefined, path: string): FieldFacts | undefined {
  const owner = itemId ? actor.items.get(itemId) : actor;
  const schema = (owner?.system as { schema?: Field } | undefined)?.schema;
  // Not `getField`: what it makes of a record's id in a path is not documented, and differs by version.
  const keys = path.replace(/^system\./, "").split(".");
  return keys.reduce((field, key) => field?.fields?.[key] ?? field?.element, schema);
}

/** What to call the value that a change concerns: the label of its field, or of the nearest labelled one above. */
export function labelOf(actor: Actor, change: Change): Phrase | string {
  if (!("path" in change)) return change.item?.name ?? "";
  if (change.path === "name") return phrase("FAF.Ledger.name");
  const keys = change.path.replace(/\.value$/, "").split(".");
  const paths = keys.map((_, dropped) => keys.slice(0, keys.length - dropped).join(".")).slice(0, -1);
  const labels = [...paths, change.path].map((path) => fieldAt(actor, change.item?.id, path)?.label);
  return labels.find(Boolean) ?? change.item?.name ?? change.path;
}
