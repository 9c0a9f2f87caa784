/** What every request about a move's card has to establish first, since the card is only its author's claim. */
import type { Changes } from "../../commands/changes.ts";
import { requireCard } from "../../foundry/cards/card.ts";
import { owns, requireGM, requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { MoveCard } from "../cards/move-card.ts";
import { titleOf } from "../cards/wording.ts";
import { requirePerson, type Person } from "../people.ts";
import { rollersLot, type Play } from "../rules/play.ts";
import { book } from "./bookkeeping.ts";

export interface MoveInPlay {
  card: MoveCard;
  roller: Person;
}

export function requireMoveCard(uuid: string, sender: User): MoveCard {
  const card = requireCard(uuid, MoveCard);
  // Before anything else, since even the reason for a refusal could give a blind roll away.
  if (card.visibility === "blind") requireGM(sender);
  if (card.undone) throw new Refusal("FAF.Refusal.cardUndone");
  return card;
}

/** For what the roller's owner or the GM does on a card. */
export function requireOwnMove(uuid: string, sender: User): MoveInPlay {
  const card = requireMoveCard(uuid, sender);
  const roller = requirePerson(card.roller.uuid);
  requireOwner(sender, roller);
  const { author } = card.parent;
  if (author && !owns(author, roller)) {
    throw new Refusal("FAF.Mafia.Refusal.notAuthors", { author: author.name, name: roller.name });
  }
  return { card, roller };
}

/** Nobody agrees to more than they were shown. */
export function requireAsSeen(card: MoveCard, seen: string): void {
  if (card.stakes !== seen) throw new Refusal("FAF.Mafia.Refusal.cardChanged");
}

/** Changes the play on a card. If its effects have landed, the roller's books follow. */
export function revise(changes: Changes, { card, roller }: MoveInPlay, patch: Partial<Play>): void {
  changes.amend(card, patch);
  if (!card.applied) return;
  const booked = book(changes, {
    actor: roller,
    cause: titleOf(card),
    source: card.name,
    lot: rollersLot({ ...card.play, ...patch }),
    earlier: { lot: rollersLot(card.play), booked: card.booked },
  });
  changes.amend(card, { booked });
}
