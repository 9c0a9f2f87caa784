/** The checks that the requests of a roll card share. */
import { requireCard, type AnyCard } from "../../core/card.ts";
import type { Visibility } from "../../core/compat.ts";
import { nameOf, owns, requireItem, requireOwner, type ItemOf } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { requireSameTable } from "../../table/data/episodes.ts";
import { isInCast, requireParticipant, type Participant } from "../data/cast.ts";
import { ContestCard, exchangeOf, openAttempt } from "../data/contest-card.ts";
import { isAround } from "../data/invokable.ts";
import { isKnownTo, type AnyAspect } from "../data/names.ts";
import { isStranded, RollCard, searchesScene } from "../data/roll-card.ts";
import { personOf, type Exchange, type Party } from "../rules/exchange.ts";

function canRead(user: User, visibility: Visibility, author: User | null): boolean {
  if (visibility === "public") return true;
  if (user.isGM && visibility !== "self") return true;
  return visibility !== "blind" && user.id === author?.id;
}

/** A roll that the sender can read, and that its author had the right to make. */
export function requireRoll(uuid: string, sender: User): RollCard {
  const card = requireCard(uuid, RollCard);
  const { author } = card.parent;
  if (card.undone) throw new Refusal("FAF.Refusal.cardUndone");
  if (!canRead(sender, card.visibility, author)) throw new Refusal("FAF.Fate.Refused.privateRoll");
  const roller = requireParticipant(card.actor.uuid);
  if (author && !owns(author, roller))
    throw new Refusal("FAF.Fate.Refused.notAuthors", { name: roller.name });
  if (isStranded(card)) throw new Refusal("FAF.Episode.Refused.leftBehind");
  return card;
}

export function requireOpenRoll(uuid: string, sender: User): RollCard {
  const card = requireRoll(uuid, sender);
  if (card.state === "closed") throw new Refusal("FAF.Fate.Ending.closed");
  if (card.state !== "open") throw new Refusal("FAF.Fate.Refused.settled");
  return card;
}

export function requireOpenContest(uuid: string): ContestCard {
  const card = requireCard(uuid, ContestCard);
  if (card.undone) throw new Refusal("FAF.Refusal.cardUndone");
  if (card.settled) throw new Refusal("FAF.Fate.Contest.over");
  return card;
}

/** An exchange that can still be added to, wherever it is kept. */
export interface Play {
  card: AnyCard;
  exchange: Exchange;
  amend(patch: Partial<Pick<Exchange, "roll" | "defence" | "invokes" | "helpers">>, roll?: Roll): void;
}

/** An open roll card, or the attempt on a contest's card that `entry` names. */
export function requirePlay(uuid: string, entry: string | undefined, sender: User, changes: Changes): Play {
  if (!(requireCard(uuid) instanceof ContestCard)) {
    const card = requireOpenRoll(uuid, sender);
    return { card, exchange: card, amend: (patch, roll) => changes.amend(card, patch, roll) };
  }
  const card = requireOpenContest(uuid);
  const attempt = openAttempt(card, entry);
  if (!attempt) throw new Refusal("FAF.Fate.Contest.scored");
  if (!card.isHere(attempt.actor)) throw new Refusal("FAF.Episode.Refused.leftBehind");
  const amend: Play["amend"] = (patch, roll) => {
    const attempts = card.attempts.map((each) => (each === attempt ? { ...each, ...patch } : each));
    changes.amend(card, { attempts }, roll);
  };
  return { card, exchange: exchangeOf(card, attempt), amend };
}

/** The character on one end of the roll, whom the sender must own. */
export function requireOwnParty(exchange: Exchange, party: Party, sender: User): Participant {
  const person = personOf(exchange, party);
  if (!person) throw new Refusal("FAF.Fate.Refused.noTarget");
  const actor = requireParticipant(person.uuid);
  requireOwner(sender, actor);
  return actor;
}

export function requireOwnItem<Type extends "stunt" | "consequence">(
  actor: Participant,
  uuid: string,
  type: Type,
): ItemOf<Type> {
  const item = requireItem(uuid, type);
  if (item.actor?.uuid !== actor.uuid) throw new Refusal("FAF.Fate.Refused.notTheirs", { name: actor.name });
  return item;
}

/** The refusal names nothing, since the aspect may be a secret. */
export function requireAvailable(exchange: Exchange, uuid: string, user: User): AnyAspect {
  const aspect = requireItem(uuid, "aspect", "consequence");
  if (!isAround(exchange, aspect.actor) || !isKnownTo(user, aspect))
    throw new Refusal("FAF.Fate.Refused.outOfReach");
  return aspect;
}

/** An opposed roll must be readable by both sides. */
export function requireReadableBy(people: Participant[], visibility: Visibility, author: User | null): void {
  for (const actor of people) {
    const players = game.users.filter((user) => !user.isGM && owns(user, actor));
    if (
      visibility === "self" ||
      (players.length > 0 && !players.some((user) => canRead(user, visibility, author)))
    ) {
      throw new Refusal("FAF.Fate.Refused.unreadable", { name: nameOf(actor) });
    }
  }
}

export function requireTarget(uuid: string, roller: Participant, sender: User): Participant {
  const target = requireParticipant(uuid);
  if (target.uuid === roller.uuid) throw new Refusal("FAF.Fate.Refused.selfTarget");
  requireSameTable(roller, target);
  if (!sender.isGM && !isInCast(target)) throw new Refusal("FAF.Fate.Refused.notInCast");
  return target;
}

/** What each effect has to hand while a roll is settled. */
export interface Settling {
  card: RollCard;
  sender: User;
  changes: Changes;
  cause: Phrase;
  /** The names that people typed, now or earlier; any may be blank. */
  names: Pick<RollCard, "aspectName" | "consequenceNames">;
}

export function settlingOf(
  card: RollCard,
  sender: User,
  changes: Changes,
  aspectName = card.aspectName,
): Settling {
  if (card.visibility === "self") throw new Refusal("FAF.Refusal.selfRoll");
  if (card.visibility !== "public" && !sender.isGM) throw new Refusal("FAF.Fate.Refused.gmSettles");
  if (searchesScene(card) && !sender.isGM) throw new Refusal("FAF.Fate.Refused.gmReveals");
  const cause = phrase("FAF.Fate.Cause.roll", {
    action: phrase(`FAF.Fate.Action.${card.action}`),
    name: card.actor.name,
  });
  const names = { aspectName, consequenceNames: structuredClone(card.consequenceNames) };
  return { card, sender, changes, cause, names };
}
