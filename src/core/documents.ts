import type { Reference } from "../lib/reference.ts";
import { t } from "./i18n.ts";
import { Refusal } from "./refusal.ts";
import { SYSTEM_ID } from "./system.ts";

export type ActorType = keyof FateAndFamily.Actors;
export type ItemType = keyof FateAndFamily.Items;

/** An actor whose `type` narrows its `system`. */
export type ActorOf<Type extends ActorType> = Type extends unknown
  ? Actor & { type: Type; system: InstanceType<FateAndFamily.Actors[Type]> }
  : never;

export type ItemOf<Type extends ItemType> = Type extends unknown
  ? Item & { type: Type; system: InstanceType<FateAndFamily.Items[Type]> }
  : never;

export function isActor<Type extends ActorType>(value: unknown, ...types: Type[]): value is ActorOf<Type> {
  return value instanceof Actor && (types as string[]).includes(value.type);
}

export function isItem<Type extends ItemType>(value: unknown, ...types: Type[]): value is ItemOf<Type> {
  return value instanceof Item && (types as string[]).includes(value.type);
}

/** A copy in the order that the user has given them. */
export function bySort<Sorted extends { sort: number }>(documents: Sorted[]): Sorted[] {
  return documents.toSorted((first, second) => first.sort - second.sort);
}

/** The prepared models of items whose removal is still on its way to their actor. */
export const leavingItems = new WeakSet<object>();

/** The actor's items of one type, in the order of the sheet. */
export function itemsOf<Type extends ItemType>(actor: Actor, type: Type): ItemOf<Type>[] {
  const items: unknown[] = bySort(actor.items.filter(({ system }) => !leavingItems.has(system)));
  return items.filter((item) => isItem(item, type));
}

const WORLD_UUID = /^(Actor|Item|Scene|ChatMessage|Combat)\.\w{16}(\.(Token|Actor|Item)\.\w{16})*$/;

/** A document of this world, or null. Anything may be passed: UUIDs come from payloads and cards. */
export function findDocument(uuid: string | null | undefined): unknown {
  if (!uuid || !WORLD_UUID.test(uuid)) return null;
  try {
    return foundry.utils.fromUuidSync(uuid, { strict: false }) ?? null;
  } catch {
    // A token that has since been linked no longer has a collection of actors to look in.
    return null;
  }
}

/** The actor, if it still exists and is of one of the types. With no types named, any actor will do. */
export function findActor(uuid: string | null | undefined): Actor | null;
export function findActor<Type extends ActorType>(
  uuid: string | null | undefined,
  ...types: Type[]
): ActorOf<Type> | null;
export function findActor(uuid: string | null | undefined, ...types: string[]): unknown {
  const found = findDocument(uuid);
  return found instanceof Actor && (types.length === 0 || types.includes(found.type)) ? found : null;
}

export function requireActor(uuid: string | null | undefined): Actor;
export function requireActor<Type extends ActorType>(
  uuid: string | null | undefined,
  ...types: Type[]
): ActorOf<Type>;
export function requireActor(uuid: string | null | undefined, ...types: string[]): unknown {
  const actor = findActor(uuid);
  if (!actor)
    throw new Refusal(uuid?.startsWith("Compendium.") ? "FAF.Refusal.inCompendium" : "FAF.Refusal.actorGone");
  if (types.length > 0 && !types.includes(actor.type))
    throw new Refusal("FAF.Refusal.wrongType", { name: actor.name });
  return actor;
}

export function findItem<Type extends ItemType>(
  uuid: string | null | undefined,
  ...types: Type[]
): ItemOf<Type> | null {
  const found = findDocument(uuid);
  return isItem(found, ...types) ? found : null;
}

export function requireItem<Type extends ItemType>(
  uuid: string | null | undefined,
  ...types: Type[]
): ItemOf<Type> {
  const found = findDocument(uuid);
  if (!(found instanceof Item)) throw new Refusal("FAF.Refusal.itemGone");
  const { name } = found;
  if (!isItem(found, ...types)) throw new Refusal("FAF.Refusal.wrongType", { name });
  return found;
}

/** While every player may write an actor, the default level that the GM had given it. */
export function levelBeforeSharing(actor: Actor): number | null {
  return actor.flags[SYSTEM_ID]?.levelBeforeSharing ?? null;
}

/** As `testUserPermission`, but sharing an actor gives nobody a right to see or edit it, or its items. */
export function hasAccess(
  user: User,
  document: Actor | Item,
  level: "LIMITED" | "OBSERVER" | "OWNER",
): boolean {
  const actor = document instanceof Item ? document.actor : document;
  const before = actor && !user.isGM ? levelBeforeSharing(actor) : null;
  if (before === null) return document.testUserPermission(user, level);
  return (actor?.ownership[user.id ?? ""] ?? before) >= CONST.DOCUMENT_OWNERSHIP_LEVELS[level];
}

/** A GM owns everything. */
export function owns(user: User, document: Actor | Item): boolean {
  return hasAccess(user, document, "OWNER");
}

export function requireOwner(user: User, actor: Actor): void {
  if (!owns(user, actor)) throw new Refusal("FAF.Refusal.notYours", { name: actor.name });
}

export function requireGM(user: User): void {
  if (!user.isGM) throw new Refusal("FAF.Refusal.gmOnly");
}

/** An update whose paths are known only at run time. */
export async function write(subject: Actor | Item, changes: Record<string, unknown>): Promise<void> {
  await (subject as unknown as { update(changes: object): Promise<unknown> }).update(changes);
}

export function typeLabel({ documentName, type }: Actor | Item): string {
  return t(`TYPES.${documentName}.${type}`);
}

export function referenceTo(actor: Actor): Reference<string> {
  return { uuid: actor.uuid, name: nameOf(actor) };
}

/**
 * What to call an actor in a list or on a card. An unlinked token goes by its own name. Of several who share a name the
 * first keeps it and the rest are numbered, so a newcomer renames nobody: "Guard", "Guard (2)".
 */
export function nameOf(actor: Actor): string {
  const { token } = actor;
  if (token) return nameOfToken(token, actor.type);
  const isAlike = (other: Actor): boolean => isUnlinked(other) === isUnlinked(actor);
  return numbered(actor.name, actorsNamed(actor.name, actor.type).filter(isAlike).indexOf(actor));
}

/** Tokens are counted on each map, so one that has a namesake on another map also says where it is. */
function nameOfToken(token: TokenDocument, type: string): string {
  const { name, parent: map } = token;
  const namesakesOn = (scene: Scene | null): TokenDocument[] =>
    scene?.tokens.filter((other) => !other.actorLink && other.name === name) ?? [];
  const individuals = actorsNamed(name, type).filter(
    (actor) => !isUnlinked(actor) && actor.id !== token.actorId,
  );
  const label = numbered(name, individuals.length + namesakesOn(map).indexOf(token));
  const isAway =
    map && !map.active && game.scenes.some((other) => other !== map && namesakesOn(other).length > 0);
  return isAway ? `${label} · ${map.navName || map.name}` : label;
}

function numbered(name: string, index: number): string {
  return index > 0 ? `${name} (${index + 1})` : name;
}

/** Each of its tokens is a separate person. */
function isUnlinked(actor: Actor): boolean {
  return !actor.prototypeToken.actorLink;
}

/** The world's actors by name, oldest first, so that naming one does not walk through them all. */
let namesakes: Map<string, Actor[]> | null = null;

function actorsNamed(name: string, type: string): Actor[] {
  if (!namesakes) {
    const age = (actor: Actor): number => actor._stats.createdTime ?? 0;
    namesakes = new Map();
    for (const actor of game.actors.contents.toSorted((first, second) => age(first) - age(second))) {
      namesakes.set(actor.name, [...(namesakes.get(actor.name) ?? []), actor]);
    }
  }
  return namesakes.get(name)?.filter((actor) => actor.type === type) ?? [];
}

export function trackNamesakes(): void {
  const forget = (): void => void (namesakes = null);
  Hooks.on("createActor", forget);
  Hooks.on("deleteActor", forget);
  Hooks.on("updateActor", (_actor, changes) => ("name" in changes ? forget() : undefined));
}
