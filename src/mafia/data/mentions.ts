/**
 * Who keeps a record about whom, and who bears which name. Hooks keep this up to date, so that a sheet finds the debts
 * and crews that others hold without searching the world. It only says where to look.
 */
import { findActor, isActor, itemsOf } from "../../core/documents.ts";
import { plainName, type Reference } from "../../lib/reference.ts";

type Index = Map<string, Set<string>>;

/** By the id or the name that a record mentions. */
const holders: Index = new Map();
const bearers: Index = new Map();

export function trackMentions(): void {
  Hooks.once("setup", () => game.actors.forEach(note));
  Hooks.on("createActor", note);
  Hooks.on("updateActor", note);
  for (const hook of ["createItem", "updateItem"] as const)
    Hooks.on(hook, ({ actor }: Item) => void (actor && note(actor)));
}

/** The actors whose records name this one, or once did. */
export function actorsMentioning(subject: Reference): Actor[] {
  return actorsIn(holders, keysOf(subject));
}

export function mentions(holder: Actor, actor: Actor): boolean {
  return keysOf(actor).some((key) => holders.get(key)?.has(holder.uuid));
}

/** Oldest first. */
export function actorsNamed(name: string): Actor[] {
  const age = (actor: Actor): number => actor._stats.createdTime ?? 0;
  return actorsIn(bearers, [plainName(name)])
    .filter((actor) => plainName(actor.name) === plainName(name))
    .sort((first, second) => age(first) - age(second));
}

/** The actor that an unlinked token was made from. Its UUID ends the token's. */
export function baseUuid(uuid: string): string {
  return uuid.replace(/^Scene\..*\.(?=Actor\.)/, "");
}

function keysOf({ uuid, name }: Reference): string[] {
  return [...(uuid ? [baseUuid(uuid)] : []), plainName(name)];
}

function actorsIn(index: Index, keys: string[]): Actor[] {
  return [...new Set(keys.flatMap((key) => [...(index.get(key) ?? [])]))].flatMap(
    (uuid) => findActor(uuid) ?? [],
  );
}

function note(holder: Actor): void {
  // An unlinked token's records are copies of its base actor's.
  if (holder.isToken || holder.pack) return;
  const add = (index: Index, key: string): unknown =>
    index.set(key, (index.get(key) ?? new Set<string>()).add(holder.uuid));
  add(bearers, plainName(holder.name));
  for (const key of namedBy(holder).flatMap(keysOf)) add(holders, key);
}

function namedBy(holder: unknown): Reference[] {
  if (isActor(holder, "mafiaCrew")) return holder.system.members;
  if (!isActor(holder, "mafiaCharacter")) return [];
  return [
    ...Object.values(holder.system.debts).map(({ party }) => party),
    ...itemsOf(holder, "contact").map(({ name, system }) => ({ uuid: system.actor, name })),
  ];
}
