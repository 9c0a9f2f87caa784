/** Those who can hold money or owe a favour. */
import { findActor, isActor, type ActorOf } from "../../foundry/documents.ts";
import { byName, t } from "../../foundry/text.ts";
import { typeIcon } from "../../foundry/tokens.ts";
import { referenceTo, type Character } from "../people.ts";
import type { Party } from "../rules/debts.ts";

export const PARTY_TYPES = ["mafiaCharacter", "mafiaCrew", "mafiaNpc"] as const;
export type PartyType = (typeof PARTY_TYPES)[number];

export type Crew = ActorOf<"mafiaCrew">;

export function characterAt({ uuid }: Party): Character | null {
  return findActor(uuid, "mafiaCharacter");
}

/** With today's name. A stored one may be stale, or forged, so it serves only when there is no actor. */
export function current({ uuid, name }: Party): Party {
  const actor = findActor(uuid);
  return actor ? referenceTo(actor) : { uuid, name };
}

export interface PartyView extends Party {
  img: string;
  /** Says that the actor has been deleted. */
  remark: string;
}

export function partyView(stored: Party): PartyView {
  const actor = findActor(stored.uuid);
  return {
    ...current(stored),
    img: actor?.img ?? typeIcon("contact"),
    remark: stored.uuid && !actor ? t("FAF.Mafia.Ties.deleted") : "",
  };
}

/** The actors that this user can see, by type and then by name. It reads the whole world: not for sheets or rolls. */
export function visibleActors<Type extends PartyType>(...types: Type[]): ActorOf<Type>[] {
  const visible: Actor[] = game.actors.filter((actor) => actor.visible || actor.type === "mafiaCharacter");
  const sorted: unknown[] = byName(visible);
  return types.flatMap((type) => sorted.filter((actor) => isActor(actor, type)));
}
