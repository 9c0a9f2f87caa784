/** What the requests of both games' calls for a roll share. */
import { referenceTo, requireActor, requireGM, requireOwner, type ActorType } from "../../core/documents.ts";
import { Refusal } from "../../core/refusal.ts";
import type { PlanContext } from "../../requests/request.ts";
import { requireSameTable } from "../data/episodes.ts";
import type { AnyRollCall, CallAnswer, Called } from "../data/roll-call-card.ts";

/** The characters whom the GM asks, each once, and all at one table. */
export function calledBy(sender: User, uuids: string[], type: ActorType): Called[] {
  requireGM(sender);
  const actors: Actor[] = [...new Set(uuids)].map((uuid) => requireActor(uuid, type));
  for (const actor of actors) requireSameTable(actors[0] ?? actor, actor);
  return actors.map((actor) => ({ ...referenceTo(actor), state: "waiting" }));
}

/** Refuses a roll that the call does not wait for, or that is not the one asked for. */
export function requireAnswer(call: AnyRollCall, actor: Actor, isAsAsked: boolean): void {
  if (!call.awaits(actor.uuid)) throw new Refusal("FAF.Call.notAwaited", { name: actor.name });
  if (!isAsAsked) throw new Refusal("FAF.Call.fixed");
}

/** Notes that the GM has let someone off, or that they have rolled without naming the call. False if they were not awaited. */
export function noteAnswer(
  {
    payload: { actor, state = "rolled" },
    sender,
    changes,
  }: PlanContext<{ actor: string; state?: CallAnswer }>,
  card: AnyRollCall,
): boolean {
  if (state === "excused") requireGM(sender);
  else requireOwner(sender, requireActor(actor));
  if (!card.awaits(actor)) return false;
  changes.amend(card, card.withAnswer(actor, state));
  return true;
}
