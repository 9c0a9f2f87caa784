/** Which ledger entries a card stands for, who may take them back, and what stands in the way. */
import type { AnyCard } from "../core/card.ts";
import { findActor, owns } from "../core/documents.ts";
import { Refusal } from "../core/refusal.ts";
import { valueAt } from "../lib/objects.ts";
import type { Balanced, Recorder } from "./actor-changes.ts";
import { Conflict, inverse, overlap, type Change } from "./change.ts";
import { labelOf, type Draft } from "./draft.ts";
import { entriesOfCard, hasEntry, standingEntries, type CardEntries, type Entry } from "./ledger.ts";
import { isShared } from "./sharing.ts";

export interface Selection {
  /** Which of the card's entries to take back; by default, all. */
  where?: (entry: Entry) => boolean;
  /** The name of a request whose sender may take it back even from actors that are not theirs. */
  ownRequest?: string;
  /** Actors to search besides those that the card names, since its author could have struck some out. */
  alsoSearch?: Iterable<Actor>;
}

export function entriesToTakeBack(card: AnyCard, sender: User, selection: Selection): CardEntries[] {
  const { where = () => true, ownRequest, alsoSearch } = selection;
  for (const receipt of card.trail.receipts) {
    const actor = findActor(receipt.actor);
    if (actor && !hasEntry(actor, receipt.entry))
      throw new Refusal("FAF.Refusal.undoTooOld", { name: actor.name });
  }
  return entriesOfCard(card, alsoSearch).flatMap(({ actor, entries: all }) => {
    const entries = all.filter(where);
    if (!mayReverse(sender, { actor, entries }, ownRequest))
      throw new Refusal("FAF.Refusal.undoNotYours", { name: actor.name });
    return entries.length > 0 ? [{ actor, entries }] : [];
  });
}

/** On an actor that is not theirs, a user reverses only their own entries: a refund, or any on one that all share. */
export function mayReverse(user: User, { actor, entries }: CardEntries, ownRequest?: string): boolean {
  const isReversible = (entry: Entry): boolean =>
    entry.user === user.id && (entry.request.name === ownRequest || isShared(actor));
  return owns(user, actor) || entries.every(isReversible);
}

/**
 * Records the inverse of each entry, newest first, in a new entry that `open` supplies.
 * What only followed from a number is not turned round, since it has gone on following that number.
 */
export function reverse(draft: Draft, entries: Entry[], open: (entry: Entry) => Recorder): void {
  const reversed: { change: Change; later: Entry[] }[] = [];
  const isDerived = (change: Change, entry: Entry): boolean =>
    (draft.actor.system as Balanced).derives?.(change, entry) ?? false;
  let reversal: Recorder | undefined;

  for (const entry of entries.toReversed()) {
    reversal = open(entry);
    const later = laterEntries(draft.actor, entry, entries);
    for (const change of entry.changes.filter(({ op }) => op !== "rely").toReversed()) {
      const derived = isDerived(change, entry);
      const dependent = later.findLast((next) =>
        next.changes.some((other) => dependsOn(other, change) && !(derived && isDerived(other, next))),
      );
      if (dependent) throw blockedBy(draft.actor, change, dependent);
      const opposite = derived ? null : oppositeNow(draft, change);
      if (!opposite) continue;
      try {
        reversal.record(opposite);
      } catch (error) {
        throw error instanceof Conflict ? blockedBy(draft.actor, change) : error;
      }
      reversed.push({ change: opposite, later });
    }
  }

  reversal?.balance();
  for (const { change, later } of reversed.filter(({ change }) => draft.isOutOfBounds(change))) {
    const latest = later.findLast(({ changes }) => changes.some((other) => overlap(other, change)));
    throw blockedBy(draft.actor, change, latest);
  }
}

function laterEntries(actor: Actor, entry: Entry, goingToo: Entry[]): Entry[] {
  const standing = standingEntries(actor);
  const after = standing.slice(standing.findIndex(({ id }) => id === entry.id) + 1);
  return after.filter(({ id }) => !goingToo.some((going) => going.id === id));
}

/** Two differences to one number can be undone in any order; any other pair that overlaps cannot. */
function dependsOn(later: Change, earlier: Change): boolean {
  return overlap(later, earlier) && !(later.op === "add" && earlier.op === "add");
}

/** The inverse, restated in today's values; null if its item has since been deleted by hand. */
function oppositeNow(draft: Draft, change: Change): Change | null {
  const { label, ...opposite } = inverse(change);
  const wording = label === null ? { label } : {};
  const source = draft.source(change.item?.id);
  if (opposite.op === "create") return { ...opposite, ...wording };
  if (!source) return null;
  if (opposite.op === "delete") return { ...opposite, ...wording, data: source };
  if (opposite.op !== "add") return { ...opposite, ...wording };
  const from = Number(valueAt(source, opposite.path));
  return { ...opposite, ...wording, from, to: from + opposite.to - opposite.from };
}

function blockedBy(actor: Actor, change: Change, later?: Entry): Refusal {
  return later
    ? new Refusal("FAF.Refusal.undoBlocked", { name: actor.name, cause: later.cause })
    : new Refusal("FAF.Refusal.undoEdited", { name: actor.name, field: labelOf(actor, change) });
}
