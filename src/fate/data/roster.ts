/** An index kept by hooks, so that finding the scene and its cast never walks through every actor of the world. */
import { isActor, type ActorOf } from "../../core/documents.ts";
import { byName } from "../../core/i18n.ts";

const ids = { fateCharacter: new Set<string>(), fateScene: new Set<string>() };

/** The scenes that have been current since this page loaded. */
const onceCurrent = new Set<string>();

let characters: readonly ActorOf<"fateCharacter">[] | null = null;

/** The very same list until someone is made, deleted or renamed, so what is worked out from it can be kept. */
export function playerCharacters(): readonly ActorOf<"fateCharacter">[] {
  return (characters ??= actorsOf("fateCharacter", [...ids.fateCharacter]));
}

export function scenes(): ActorOf<"fateScene">[] {
  return actorsOf("fateScene", [...ids.fateScene]);
}

export function currentScenes(): ActorOf<"fateScene">[] {
  return actorsOf("fateScene", [...onceCurrent]).filter((scene) => scene.system.current);
}

export function keepRoster(): void {
  const renew = (actor: Actor): void => {
    enrol(actor);
    characters = null;
  };
  Hooks.once("setup", () => game.actors.forEach(renew));
  Hooks.on("createActor", renew);
  Hooks.on("deleteActor", renew);
  Hooks.on("updateActor", (actor, changes) =>
    ("name" in changes || "type" in changes ? renew : enrol)(actor),
  );
}

/** Ids are never struck off: a deleted actor is simply not found. */
function enrol(actor: Actor): void {
  if (isActor(actor, "fateCharacter", "fateScene") && actor.id) ids[actor.type].add(actor.id);
  if (isActor(actor, "fateScene") && actor.id && actor.system.current) onceCurrent.add(actor.id);
}

function actorsOf<Type extends keyof typeof ids>(type: Type, among: string[]): ActorOf<Type>[] {
  const actors: unknown[] = among.map((id) => game.actors.get(id));
  return byName(actors.filter((actor) => isActor(actor, type)));
}
