/** One person is one party, whether a record names their sheet, their token, a contact, or only what was typed. */
import { findActor, isActor, itemsOf, referenceTo, type ActorOf, type ItemOf } from "../../core/documents.ts";
import { isSameName, plainName, type Reference } from "../../lib/reference.ts";
import type { Pair } from "../rules/debts.ts";
import { actorsNamed, baseUuid } from "./mentions.ts";
import { characterAt, PARTY_TYPES, type PartyType } from "./people.ts";

/** Whom a reference stands for today. A name is looked for among the knower's contacts, and then in the world. */
export function identify(stored: Reference, knower: Actor | null = null): Reference {
  const actor = actorAt(stored);
  if (actor) return referenceTo(actor);
  const contacts = knower ? itemsOf(knower, "contact") : [];
  const isIt = (name: string): boolean => isSameName(name, stored.name);
  const contact =
    contacts.find(({ name }) => isIt(name)) ?? contacts.find(({ system }) => system.formerNames.some(isIt));
  if (contact) return partyOfContact(contact);
  const namesake = partyNamed(stored.name, ...PARTY_TYPES);
  return namesake && namesake !== knower ? referenceTo(namesake) : { uuid: stored.uuid, name: stored.name };
}

export function identifyPair({ creditor, debtor }: Pair): Pair {
  return {
    creditor: identify(creditor, characterAt(debtor)),
    debtor: identify(debtor, characterAt(creditor)),
  };
}

/** For a party that has been identified. One who has no sheet, or no longer has, is known by name. */
export function identityOf({ uuid, name }: Reference): string {
  return findActor(uuid)?.uuid ?? `name:${plainName(name)}`;
}

export function isSameParty(first: Reference, second: Reference): boolean {
  return identityOf(first) === identityOf(second);
}

export function npcOf({ name, system }: ItemOf<"contact">): ActorOf<"mafiaNpc"> | null {
  const linked = actorAt({ uuid: system.actor, name });
  return isActor(linked, "mafiaNpc") ? linked : partyNamed(name, "mafiaNpc");
}

export function partyOfContact(contact: ItemOf<"contact">): Reference {
  const npc = npcOf(contact);
  return npc ? referenceTo(npc) : { uuid: null, name: contact.name };
}

/** Whom a crew's broken link may mean. Access to a fund must not follow a name, so the GM confirms it. */
export function lostMember({ uuid, name }: Reference, members: Reference[]): Actor | null {
  const found = findActor(uuid) ? null : partyNamed(name, "mafiaCharacter", "mafiaNpc");
  return members.some((member) => member.uuid === found?.uuid) ? null : found;
}

function partyNamed<Type extends PartyType>(name: string, ...types: Type[]): ActorOf<Type> | null {
  const named: unknown[] = actorsNamed(name);
  return named.find((actor) => isActor(actor, ...types)) ?? null;
}

/** An NPC's token is that NPC, unless it has been given a name of its own. */
function actorAt({ uuid, name }: Reference): Actor | null {
  const own = findActor(uuid, ...PARTY_TYPES);
  const base = findActor(uuid && baseUuid(uuid), ...PARTY_TYPES);
  const called = own?.token?.name ?? name;
  const isBase =
    base && [base.name, base.prototypeToken.name].some((each) => each && called.startsWith(each));
  return isBase ? base : own;
}
