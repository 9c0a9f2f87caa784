/** What the requests of both games' calls for a roll share. */
import { referenceTo, requireActor, requireGM, requireOwner, type ActorType } from "../../core/documents.ts";
import type { PlanContext } from "../../requests/request.ts";
import type { AnyRollCall, CallAnswer, Called } from "../data/roll-call-card.ts";

/** The characters whom the GM asks, each once. */
export function calledBy(sender: User, uuids: string[], type: ActorType): Called[] {
  requireGM(sender);
  return [...new Set(uuids)].map((uuid) => ({ ...referenceTo(requireActor(uuid, type)), state: "waiting" }));
}

/** Notes that one of those asked has rolled, or that the GM has let them off. False if they were not awaited. */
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
