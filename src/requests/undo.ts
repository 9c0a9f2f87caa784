/** Who may undo a card, and how much of it. The request and the card's button both go by `undoFor`. */
import { cardOf, requireCard, type AnyCard, type Step } from "../core/card.ts";
import { owns } from "../core/documents.ts";
import { Refusal } from "../core/refusal.ts";
import { Changes } from "./changes.ts";
import { entriesOfCard, type CardEntries } from "./ledger.ts";
import { uuid } from "./payload.ts";
import { derivedId } from "./plan.ts";
import { defineRequest } from "./request.ts";
import { mayReverse, type Selection } from "./take-back.ts";

export type Undo =
  | { scope: "card"; ownRequest?: string | undefined }
  | { scope: "step"; step: Step }
  | { scope: "none"; refusal: Refusal };

/**
 * A GM undoes any card. A player undoes one that is all their own doing and, but for what it may refund, changed only
 * their own characters and what all share, such as the scene. Where others have had a hand in it, a player can take
 * back only its latest step, if it is theirs.
 */
export function undoFor(user: User, card: AnyCard, changed: CardEntries[] = entriesOfCard(card)): Undo {
  if (card.undone) return refused("FAF.Refusal.cardUndone");
  const refusal = changed.length > 0 && card.undoRefusal();
  if (refusal) return { scope: "none", refusal };
  if (user.isGM) return { scope: "card" };
  if (card.visibility === "blind") return refused("FAF.Refusal.undoSecret");

  const { steps } = card.trail;
  const isAuthor = card.parent.author?.id === user.id;
  // The author can rewrite the trail, so the ledgers are asked too.
  const hands = [...steps, ...changed.flatMap(({ entries }) => entries)];
  const isAllTheirs = isAuthor && hands.every((hand) => hand.user === user.id);
  const step = steps.at(-1);
  if (!isAllTheirs && step && mayTakeBack(user, step, changed)) return { scope: "step", step };

  const another = changed.find((each) => !mayReverse(user, each, card.refundable));
  if (another) return refused("FAF.Refusal.undoNotYours", another.actor.name);
  if (isAllTheirs) return { scope: "card", ownRequest: card.refundable };
  return refused(isAuthor ? "FAF.Refusal.undoOthersStep" : "FAF.Refusal.undoOthersCard");
}

/** A step that did nothing to the player's own character, such as settling in another's favour, stands. */
function mayTakeBack(user: User, step: Step, changed: CardEntries[]): boolean {
  const ownEntries = changed.flatMap(({ actor, entries }) => (owns(user, actor) ? entries : []));
  return !step.rolled && ownEntries.some((entry) => entry.request.id === step.id && entry.user === user.id);
}

function refused(key: string, name?: string): Undo {
  return { scope: "none", refusal: new Refusal(key, name === undefined ? undefined : { name }) };
}

/** What would stop the entries from being taken back now. It is found by planning that, which writes nothing. */
export function obstacleTo(user: User, card: AnyCard, selection: Selection): Refusal | null {
  try {
    new Changes({ id: card.id, name: "undo" }, user).takeBack(card, selection);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function selectionOf(undo: Undo): Selection {
  if (undo.scope !== "step") return undo.scope === "card" ? { ownRequest: undo.ownRequest } : {};
  const { id, name } = undo.step;
  return { ownRequest: name, where: ({ request }) => request.id === id };
}

export const undoCard = defineRequest({
  name: "undo",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    const card = requireCard(payload.card);
    const alsoSearch = game.actors.contents;
    const undo = undoFor(sender, card, entriesOfCard(card, alsoSearch));
    if (undo.scope === "none") throw undo.refusal;
    if (undo.scope === "step") stepBack(changes, card);
    else {
      changes.amend(card, { trail: { ...card.trail, undoneBy: sender.name } });
      for (const other of closedBy(card)) stepBack(changes, other);
    }
    changes.takeBack(card, { ...selectionOf(undo), alsoSearch });
  },
});

export function stepBack(changes: Changes, card: AnyCard): void {
  const { steps } = card.trail;
  changes.amend(card, { ...steps.at(-1)?.before, trail: { ...card.trail, steps: steps.slice(0, -1) } });
}

/** The cards whose latest step was made in posting this one, as a verdict closes a complaint. */
function closedBy({ id }: AnyCard): AnyCard[] {
  return game.messages.contents
    .flatMap((message) => cardOf(message) ?? [])
    .filter(({ undone, trail }) => !undone && derivedId(trail.steps.at(-1)?.id ?? "", 0) === id);
}
