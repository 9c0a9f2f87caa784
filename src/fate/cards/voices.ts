/** For whom the reader of a roll card can invoke. */
import type { InvokeEffect, Party } from "../rules/exchange.ts";
import { effectsFor, isTurnOver, type Invoker } from "../rules/invokes.ts";
import { findParticipant, peopleIn, type Participant } from "../stage/cast.ts";
import { invokeRulesFor, invokerOf, partiesOpenTo } from "../stage/reach.ts";
import type { RollCard } from "./roll-card.ts";

/** Someone for whom the reader can invoke, and the party that they would back. */
export interface Voice {
  actor: Participant | null;
  invoker: Invoker;
  party: Party;
  effects: InvokeEffect[];
  /** They could back the other party as well. */
  isTorn: boolean;
}

/** A GM owns everyone, but usually speaks for an NPC, for their own roll, or for the opposition at large. */
function* speakersOf(card: RollCard, people: Participant[]): Generator<Participant | null> {
  const [roller, target] = [findParticipant(card.actor), findParticipant(card.target)];
  const parties = (card.defence ? [target, roller] : [roller, target]).filter((actor) => actor !== null);
  if (game.user.isGM) {
    yield* parties.filter((actor) => !actor.hasPlayerOwner || (actor === roller && card.parent.isAuthor));
    yield null;
  }
  yield* parties.filter((actor) => actor.isOwner);
  // A player's own characters are never lost in a crowd.
  yield* game.user.isGM ? people : peopleIn().filter((actor) => actor.isOwner);
}

/** The likeliest first, and one at a time: a card with its panel closed only asks whether there is any. */
export function* voicesOf(card: RollCard, people: Participant[]): Generator<Voice> {
  const rules = invokeRulesFor(game.user);
  const heard = new Set<Participant | null>();
  for (const actor of speakersOf(card, people)) {
    if (heard.has(actor)) continue;
    heard.add(actor);
    const invoker = invokerOf(actor);
    const parties = partiesOpenTo(card, invoker);
    for (const party of parties) {
      const effects = effectsFor(card, invoker.uuid, party);
      if (effects.length > 0 && !isTurnOver(card, party, rules))
        yield { actor, invoker, party, effects, isTorn: parties.length > 1 };
    }
  }
}
