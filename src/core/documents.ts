import type { Reference } from "../lib/reference.ts";
import { t } from "./i18n.ts";
import { Refusal } from "./refusal.ts";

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

/** The actor's items of one type, in the order of the sheet. */
export function itemsOf<Type extends ItemType>(actor: Actor, type: Type): ItemOf<Type>[] {
  const items: unknown[] = bySort(actor.items.contents);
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

/** A GM owns everything. */
export function owns(user: User, actor: Actor): boolean {
  return actor.testUserPermission(user, "OWNER");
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

/** Several unlinked tokens share an actor's name, and are told apart by their own. */
export function referenceTo(actor: Actor): Reference<string> {
  return { uuid: actor.uuid, name: actor.token?.name ?? actor.name };
}
