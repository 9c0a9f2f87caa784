/** An index kept by hooks, so that finding a table and its people never walks through every actor of the world. */
import { isActor, type ActorOf, type ActorType } from "../../core/documents.ts";
import { byName } from "../../core/i18n.ts";
import { valueAt } from "../../lib/objects.ts";

/** What decides who is at which table. */
const SEATING = ["cast", "present", "running", "game", "current", "episode", "span", "application", "spare"];
const WATCHED = ["name", "type", ...SEATING.map((field) => `system.${field}`)];

const ids = new Map<string, Set<string>>();
const known = new Map<string, unknown>();

export function keepRoster(): void {
  const enrol = ({ type, id, pack }: Actor): void => {
    if (id && !pack) ids.set(type, (ids.get(type) ?? new Set<string>()).add(id));
    known.clear();
  };
  Hooks.once("setup", () => game.actors.forEach(enrol));
  Hooks.on("createActor", enrol);
  Hooks.on("deleteActor", ({ type, id, pack, isToken }) => {
    if (!pack && !isToken) ids.get(type)?.delete(id ?? "");
    known.clear();
  });
  Hooks.on("updateActor", (actor, changes) => {
    if (WATCHED.some((path) => valueAt(changes, path) !== undefined)) enrol(actor);
  });
}

/** The very same value, until someone is made, deleted, renamed or moved. */
export function remembered<Value>(key: string, workOut: () => Value): Value {
  if (!known.has(key)) known.set(key, workOut());
  return known.get(key) as Value;
}

/** The world's actors of one type, by name. */
export function actorsOf<Type extends ActorType>(type: Type): readonly ActorOf<Type>[] {
  return remembered(type, () => {
    const actors: unknown[] = [...(ids.get(type) ?? [])].map((id) => game.actors.get(id));
    return byName(actors.filter((actor) => isActor(actor, type)));
  });
}
