import { isActor, referenceTo } from "../../core/documents.ts";
import { phrase, type Phrase, type PhraseData } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { ActorChanges } from "../../requests/actor-changes.ts";
import type { Changes } from "../../requests/changes.ts";
import { requireApproved } from "../../table/data/application.ts";
import type { Character, Person } from "../data/people.ts";
import { isOutOfGame } from "../rules/standing.ts";
import type { Status } from "../rules/terms.ts";

export function postEvent(
  changes: Changes,
  actor: Actor,
  event: { title: Phrase; lines: Phrase[]; stamp?: Phrase },
): void {
  changes.post({ type: "mafiaEvent", actor, system: { subject: referenceTo(actor), ...event } });
}

/** The heading of a ledger entry, followed by the user's own words if they gave any. */
export function causeOf(key: string, reason: string, data?: PhraseData): Phrase {
  const cause = phrase(key, data);
  return reason ? phrase("FAF.Mafia.Ties.because", { cause, reason }) : cause;
}

export function requireInGame(character: Character): void {
  const { name, system } = character;
  requireApproved(character);
  if (isOutOfGame(system.status)) throw new Refusal("FAF.Mafia.Respect.Refusal.outOfGame", { name });
}

/** Undoing this puts a prisoner back as they were, so until then their heat must stay as it is. */
export function takeOutOfGame(entry: ActorChanges<Person>, person: Person, status: Status): void {
  if (isActor(person, "mafiaCharacter") && person.system.status === "arrested")
    entry.narrowTo(person).relyOn("system.heat.value");
  entry.set("system.status", status);
}
