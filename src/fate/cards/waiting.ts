import type { Waiting } from "../../foundry/cards/card.ts";
import { phrase } from "../../foundry/text.ts";
import { choicesFor, idOf } from "../rules/choices.ts";
import { awaitsDefence, personOf, resultOf, settlerOf, type Party } from "../rules/exchange.ts";
import { hitAmong, type Hit } from "../rules/settlement.ts";
import { findParticipant } from "../stage/cast.ts";
import { circumstancesOf, effectsOf } from "../stage/circumstances.ts";
import type { RollCard } from "./roll-card.ts";

/** The damage that someone has to absorb, or will have to if the roll stands as it is. */
export function hitOf(card: RollCard): Hit | null {
  return card.state === "open" ? hitAmong(effectsOf(card), card) : card.hit;
}

/** No defender stands between a roller, who names their own difficulty, and the scene's secrets. */
export function searchesScene({ action, intent, target }: RollCard): boolean {
  return action === "advantage" && intent === "discover" && !target;
}

function isUndecided(card: RollCard): boolean {
  const choices = choicesFor(card, "acting", circumstancesOf(card)).map(idOf);
  return choices.length > 1 && !choices.includes(card.choice);
}

export function waitingOn(card: RollCard): Waiting[] {
  const { actor, target } = card;
  if (!findParticipant(actor) || (target && !findParticipant(target))) return [];
  const about = { name: actor.name, action: phrase(`FAF.Fate.Action.${card.action}`) };
  const on = (party: Party, step: string, data = {}): Waiting => ({
    actor: personOf(card, party)?.uuid ?? null,
    what: phrase(`FAF.Fate.Waiting.${step}`, { ...about, ...data }),
  });
  if (card.state === "open" && awaitsDefence(card)) {
    return findParticipant(target)?.system.status === "active" ? [on("opposing", "defend")] : [];
  }
  if (resultOf(card).outcome === null) return [];

  const hit = hitOf(card);
  const mustChoose = card.state === "open" && isUndecided(card);
  // A plain success against a difficulty needs nobody's attention.
  const lands = effectsOf(card).some(({ kind }) => kind !== "overcome" || card.aim);
  if (!target && !mustChoose && !lands) return [];
  const settler = settlerOf(card) === actor ? "acting" : "opposing";
  const last = hit ? on(hit.party, "absorb", { count: hit.shifts }) : on(settler, "settle");
  return [
    ...(mustChoose && target ? [on("acting", "choose")] : []),
    card.visibility === "public" && !searchesScene(card) ? last : { ...last, actor: null },
  ];
}
