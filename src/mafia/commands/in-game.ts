import type { ActorChanges } from "../../commands/actor-changes.ts";
import { isActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Character, Person } from "../people.ts";
import { isOutOfGame } from "../rules/readiness.ts";
import type { Status } from "../rules/terms.ts";

export function requireInGame({ name, system }: Character): void {
  if (isOutOfGame(system.status)) throw new Refusal("FAF.Mafia.Respect.Refusal.outOfGame", { name });
}

/** Undoing this puts a prisoner back as they were, so until then their heat must stay as it is. */
export function takeOutOfGame(entry: ActorChanges, person: Person, status: Status): void {
  if (isActor(person, "mafiaCharacter") && person.system.status === "arrested")
    entry.relyOn("system.heat.value");
  entry.set("system.status", status);
}
