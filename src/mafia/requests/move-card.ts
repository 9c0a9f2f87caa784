/** The steps taken on a move's card. The card is only its author's claim, so each step checks it first. */
import * as v from "valibot";
import { requireCard } from "../../core/card.ts";
import { findActor, isActor, owns, referenceTo, requireGM, requireOwner } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { standingEntries } from "../../requests/ledger.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { MoveCard } from "../data/move-card.ts";
import { requirePerson, tokenActorOf, type Person } from "../data/people.ts";
import { requireWithinReach } from "../data/tables.ts";
import { titleOf } from "../data/wording.ts";
import { isFullChoice, picksDue } from "../rules/move.ts";
import {
  awaitsChoice,
  canAfford,
  heatsTarget,
  impactOnRoller,
  impactOnTarget,
  outcomeOf,
  type Play,
} from "../rules/play.ts";
import { favoursRoller, MARKS } from "../rules/reckoning.ts";
import { HEAT_LIMIT } from "../rules/terms.ts";
import { conditionOf } from "../rules/wounds.ts";
import { book } from "./bookkeeping.ts";

/** For a payload: the card's `stakes` as the sender saw them. */
export const stakes = text(20_000);

export interface MoveInPlay {
  card: MoveCard;
  roller: Person;
}

export function requireMoveCard(uuid: string, sender: User): MoveCard {
  const card = requireCard(uuid, MoveCard);
  // Before anything else, since even the reason for a refusal could give a blind roll away.
  if (card.visibility === "blind") requireGM(sender);
  if (card.undone) throw new Refusal("FAF.Refusal.cardUndone");
  if (card.isClosed) throw new Refusal("FAF.Mafia.Card.closed");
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

/** Changes the play on a card. If its effects have been applied, the roller's sheet follows. */
export function revise(changes: Changes, { card, roller }: MoveInPlay, patch: Partial<Play>): void {
  changes.amend(card, patch);
  if (!card.applied) return;
  const booked = book(changes, {
    actor: roller,
    cause: titleOf(card),
    source: card.name,
    impact: impactOnRoller({ ...card.play, ...patch }),
    earlier: { impact: impactOnRoller(card.play), booked: card.booked },
  });
  changes.amend(card, { booked });
}

export const chooseOptions = defineRequest({
  name: "mafia.chooseOptions",
  payload: { card: uuid, chosen: v.array(integer(0)) },
  plan({ payload: { card: cardUuid, chosen }, sender, changes }) {
    const { card, roller } = requireOwnMove(cardUuid, sender);
    const { play } = card;
    const outcome = outcomeOf(play);
    if (!awaitsChoice(play)) throw new Refusal("FAF.Mafia.Refusal.alreadyChosen");
    if (!isFullChoice(outcome, chosen))
      throw new Refusal("FAF.Mafia.Card.pick", { count: picksDue(outcome) });

    const purse = { bucks: roller.system.bucks, landed: card.applied };
    if (!sender.isGM && !canAfford(play, chosen, purse))
      throw new Refusal("FAF.Mafia.Refusal.cannotPay", { name: roller.name });
    revise(changes, { card, roller }, { chosen });
  },
});

export const flipMark = defineRequest({
  name: "mafia.flipMark",
  payload: { card: uuid, mark: v.picklist(MARKS), value: v.boolean() },
  plan({ payload: { card, mark, value }, sender, changes }) {
    const inPlay = requireOwnMove(card, sender);
    if (favoursRoller(mark, value) && !sender.isGM) throw new Refusal("FAF.Mafia.Refusal.ownFavour");
    requireHeatOpen(inPlay);
    if (mark === "safe") requireTargetOpen(inPlay);
    const { move } = inPlay.card.play;
    revise(changes, inPlay, mark === "safe" ? { safe: value } : { move: { ...move, illegal: value } });
  },
});

/** The target's sheet does not follow a flip, so the card must go on saying what they took. */
function requireTargetOpen({ card }: MoveInPlay): void {
  const target = findActor(card.target.uuid, "mafiaCharacter");
  if (target && card.targetLeft && heatsTarget(card.play))
    throw new Refusal("FAF.Mafia.Refusal.targetMarked", { name: target.name });
}

/** A break-out, a new name, or leaving the game from a cell makes all earlier heat final. */
export function requireHeatOpen({ card, roller }: MoveInPlay): void {
  const entries = standingEntries(roller);
  const first = entries.findIndex((entry) => entry.card === card.id);
  const closing = (first < 0 ? [] : entries.slice(first)).findLast(({ changes }) =>
    changes.some((change) => change.op === "rely" && change.path === "system.heat.value"),
  );
  if (closing) throw new Refusal("FAF.Refusal.undoBlocked", { name: roller.name, cause: closing.cause });
}

/** The GM applies the effects of a private roll, or those of a move that needs confirming. */
export const approveMove = defineRequest({
  name: "mafia.approveMove",
  payload: { card: uuid, seen: stakes },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const { card, roller } = requireOwnMove(payload.card, sender);
    if (card.applied) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    requireAsSeen(card, payload.seen);
    const impact = impactOnRoller(card.play);
    const booked = book(changes, { actor: roller, cause: titleOf(card), source: card.name, impact });
    changes.amend(card, { applied: true, booked });
  },
});

/** Names the target of a move after the roll, or with null takes the target off it. */
export const aimMove = defineRequest({
  name: "mafia.aimMove",
  payload: { card: uuid, target: v.nullable(uuid) },
  plan({ payload, sender, changes }) {
    const { card, roller } = requireOwnMove(payload.card, sender);
    if (card.targetLeft) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    const target = payload.target === null ? null : tokenActorOf(requirePerson(payload.target));
    if (target) requireWithinReach(roller, target);
    changes.amend(card, { target: target ? referenceTo(target) : { uuid: null, name: "" } });
  },
});

/** The target's owner, or the GM, accepts what a move does to the target: a hit's wounds, most often. */
export const affectTarget = defineRequest({
  name: "mafia.affectTarget",
  payload: { card: uuid, seen: stakes },
  plan({ payload, sender, changes }) {
    const card = requireMoveCard(payload.card, sender);
    if (card.visibility !== "public") requireGM(sender);
    if (card.targetLeft) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    const actor = tokenActorOf(requirePerson(card.target.uuid));
    if (actor.system.status === "dead") throw new Refusal("FAF.Mafia.Obstacle.dead", { name: actor.name });
    if (!card.awaitsTarget) throw new Refusal("FAF.Mafia.Refusal.cardChanged");
    requireAsSeen(card, payload.seen);
    requireOwner(sender, actor);

    const cause = phrase("FAF.Mafia.Card.by", { name: card.roller.name, move: titleOf(card) });
    // Heat that cannot rise earns no XP.
    const safe = card.safe || (isActor(actor, "mafiaCharacter") && actor.system.heat.value >= HEAT_LIMIT);
    const impact = impactOnTarget({ ...card.play, safe }, actor.type === "mafiaNpc");
    const targetBooked = book(changes, { actor, cause, source: card.name, impact });
    changes.amend(card, { targetBooked, targetLeft: conditionOf(changes.preview(actor).wounds) });
    if (actor.uuid !== card.target.uuid) changes.amend(card, { target: referenceTo(actor) });
  },
});
