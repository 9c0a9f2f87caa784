import { Refusal } from "../core/refusal.ts";
import { differences, isRecord, valueAt, type Source } from "../lib/objects.ts";
import type { Change, Wording } from "./change.ts";
import type { Draft } from "./draft.ts";
import type { Entry } from "./ledger.ts";
import type { NewItem, NumberPath, Path, ValueAt } from "./paths.ts";

/** A model whose numbers carry into one another, as XP does into advances, mends them in `balance`. */
export interface Balanced {
  balance?(system: unknown): void;
  /** Whether `balance` would set this, given the entry's other changes. Undo leaves it for `balance` to redo. */
  derives?(change: Change, entry: Entry): boolean;
}

/** The part of a ledger entry that undo needs, whatever the actor's type. */
export type Recorder = Pick<ActorChanges<never>, "record" | "balance">;

/** Records changes to the fields of an actor, or of one of its items, in one ledger entry. */
export class FieldChanges<Owner extends Actor | Item> {
  protected readonly draft: Draft;
  protected readonly entry: Entry;
  readonly #common: Pick<Change, "item"> & Wording;

  constructor(draft: Draft, entry: Entry, common: Pick<Change, "item"> & Wording = {}) {
    this.draft = draft;
    this.entry = entry;
    this.#common = common;
  }

  /** Undo subtracts the difference again, whatever has happened to the number since. */
  add(path: NumberPath<Owner>, difference: number, wording?: Wording): this {
    return this.#add(path, difference, wording);
  }

  /** An object is merged into the one there, and `undefined` removes a key. Undo needs the value untouched since. */
  set<At extends Path<Owner>>(path: At, value: ValueAt<Owner, At> | undefined, wording?: Wording): this {
    return this.#set(path, value, wording);
  }

  /** For a path that is known only at run time. A number that replaces a number is recorded as a difference. */
  edit(path: string, value: unknown): this {
    const from = this.#read(path);
    const isDifference = typeof from === "number" && typeof value === "number";
    return isDifference ? this.#add(path, value - from) : this.#set(path, value);
  }

  /** Says that this entry depends on the value, so that earlier changes to it cannot be undone first. */
  relyOn(path: Path<Owner>): this {
    this.record({ ...this.#common, op: "rely", path });
    return this;
  }

  record(change: Change): void {
    this.draft.apply(change);
    this.entry.changes.push(change);
  }

  #add(path: string, difference: number, wording?: Wording): this {
    const from = Number(this.#read(path));
    if (difference !== 0)
      this.record({ ...this.#common, ...wording, op: "add", path, from, to: from + difference });
    return this;
  }

  #set(path: string, value: unknown, wording?: Wording): this {
    const from = this.#read(path);
    const to =
      isRecord(from) && isRecord(value) ? foundry.utils.mergeObject(from, value, { inplace: false }) : value;
    if (differences(from, to).length > 0)
      this.record({ ...this.#common, ...wording, op: "set", path, from, to });
    return this;
  }

  #read(path: string): unknown {
    return valueAt(this.draft.source(this.#common.item?.id), path);
  }
}

export class ActorChanges<Owner extends Actor> extends FieldChanges<Owner> {
  readonly #nextId: () => string;

  constructor(draft: Draft, entry: Entry, nextId: () => string) {
    super(draft, entry);
    this.#nextId = nextId;
  }

  /** The same entry, once its actor is known to be of a narrower type. */
  narrowTo<Narrow extends Owner>(_actor: Narrow): ActorChanges<Narrow> {
    return this as unknown as ActorChanges<Narrow>;
  }

  item<Owned extends Item>(item: Owned, wording?: Wording): FieldChanges<Owned> {
    return new FieldChanges(this.draft, this.entry, { ...wording, item: this.#reference(item) });
  }

  /** Returns the UUID that the item will have. */
  createItem(data: NewItem, wording?: Wording): string {
    const id = this.#nextId();
    this.record({ ...wording, op: "create", item: { id, name: data.name }, data: { ...data } });
    return `${this.draft.actor.uuid}.Item.${id}`;
  }

  deleteItem(item: Item, wording?: Wording): this {
    const reference = this.#reference(item);
    const data = this.draft.source(reference.id);
    if (!data) throw new Refusal("FAF.Refusal.itemGone");
    this.record({ ...wording, op: "delete", item: reference, data });
    return this;
  }

  /** Records whatever the actor's model has to mend after the changes so far. */
  balance(): void {
    const before = this.draft.source()?.system as Source;
    const model = this.draft.actor.system as Balanced;
    if (!model.balance) return;
    const after = structuredClone(before);
    model.balance(after);
    for (const { path, from, to } of differences(before, after, "system")) {
      if (typeof from !== "number" || typeof to !== "number" || !this.#carry(path, to - from))
        this.edit(path, to);
    }
  }

  /** Folds a carry into the entry's own change of that number, if it has one, so that History shows one line. */
  #carry(path: string, difference: number): boolean {
    const own = this.entry.changes.findLast(
      (change) => change.op === "add" && !change.item && change.path === path,
    );
    if (own?.op !== "add") return false;
    this.draft.apply({ op: "add", path, from: 0, to: difference });
    own.to += difference;
    return true;
  }

  #reference(item: Item): { id: string; name: string } {
    if (item.parent?.uuid !== this.draft.actor.uuid || !item.id) {
      throw new Error(`${item.name} is not an item of ${this.draft.actor.name}`);
    }
    return { id: item.id, name: item.name };
  }
}
