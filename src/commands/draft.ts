import { Refusal } from "../foundry/refusal.ts";
import { numeral } from "../foundry/text.ts";
import { replay, type Change } from "./change.ts";
import { fieldAt, labelOf } from "./field-at.ts";
import { valueAt, type Source } from "./source.ts";

/** The stored data of an actor, or of one of its items; null if there is no such item. */
export function storedSource(actor: Actor, itemId?: string): Source | null {
  if (itemId) return (actor.items.get(itemId)?.toObject() as Source | undefined) ?? null;
  return { name: actor._source.name, system: actor._source.system };
}

/** An actor and its items as they would be after some changes. Nothing is written. */
export class Draft {
  readonly actor: Actor;
  readonly #sources = new Map<string | undefined, Source | null>();

  constructor(actor: Actor) {
    this.actor = actor;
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
