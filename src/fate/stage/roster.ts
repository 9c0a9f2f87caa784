import { isActor, type ActorOf } from "../../foundry/documents.ts";

/** Kept up to date by hooks, so that finding the cast never means walking through every actor of the world. */
const characterIds = new Set<string>();

/** Every player character of the world, by name. */
export function playerCharacters(): ActorOf<"fateCharacter">[] {
  const actors: unknown[] = [...characterIds].map((id) => game.actors.get(id));
  return actors
    .filter((actor) => isActor(actor, "fateCharacter"))
    .sort((first, second) => first.name.localeCompare(second.name));
}

export function keepRoster(): void {
  Hooks.once("setup", () => game.actors.forEach(enrol));
  Hooks.on("createActor", enrol);
  Hooks.on("updateActor", enrol);
}

/** Ids are never struck off: a deleted actor is simply not found. */
function enrol(actor: Actor): void {
  if (actor.id && !actor.pack && actor.type === "fateCharacter") characterIds.add(actor.id);
}
