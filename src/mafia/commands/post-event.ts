import type { Changes } from "../../commands/changes.ts";
import type { Phrase } from "../../foundry/text.ts";
import { referenceTo } from "../people.ts";

export function postEvent(
  changes: Changes,
  actor: Actor,
  event: { title: Phrase; lines: Phrase[]; stamp?: Phrase },
): void {
  changes.post({ type: "mafiaEvent", actor, system: { subject: referenceTo(actor), ...event } });
}
