/** An index kept by hooks, so that finding the scene and its cast never walks through every actor of the world. */
import { isActor, type ActorOf } from "../../foundry/documents.ts";

const ids = { fateCharacter: new Set<string>(), fateScene: new Set<string>() };

export function playerCharacters(): ActorOf<"fateCharacter">[] {
  return byName("fateCharacter");
}

export function scenes(): ActorOf<"fateScene">[] {
  return byName("fateScene");
}

export function keepRoster(): void {
  Hooks.once("setup", () => game.actors.forEach(enrol));
  Hooks.on("createActor", enrol);
}

/** Ids are never struck off: a deleted actor is simply not found. */
function enrol(actor: Actor): void {
  if (isActor(actor, "fateCharacter", "fateScene") && actor.id) ids[actor.type].add(actor.id);
}

function byName<Type extends keyof typeof ids>(type: Type): ActorOf<Type>[] {
  const actors: unknown[] = [...ids[type]].map((id) => game.actors.get(id));
  return actors
    .filter((actor) => isActor(actor, type))
    .sort((first, second) => first.name.localeCompare(second.name));
}
