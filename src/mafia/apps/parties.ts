/** People and crews as cards, sheets and lists show them. */
import { findActor, nameOf, referenceTo } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { typeIcon } from "../../core/system.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Option } from "../../ui/windows/parts.ts";
import { partiesKnownTo, possibleTargets } from "../data/acquaintances.ts";
import { currentReference, visibleActors, type Person } from "../data/people.ts";

export interface PartyView extends Reference {
  img: string;
  /** Says that the actor has been deleted. */
  remark: string;
}

export function partyView(stored: Reference): PartyView {
  const actor = findActor(stored.uuid);
  return {
    ...currentReference(stored),
    img: actor?.img ?? typeIcon("contact"),
    remark: stored.uuid && !actor ? t("FAF.Mafia.Ties.deleted") : "",
  };
}

export function targetOptions(roller: Person): Option<string>[] {
  return possibleTargets(roller).map((person) => ({ value: person.uuid, label: nameOf(person) }));
}

/** Who can be the other side of the subject's debt. One side is always a player character. */
export function othersKnownTo(subject: Actor): Reference[] {
  if (subject.type !== "mafiaCharacter") return visibleActors("mafiaCharacter").map(referenceTo);
  return partiesKnownTo(subject).filter(({ uuid }) => uuid !== subject.uuid);
}

/** A party as the value of an option or a button. */
export function partyKey({ uuid, name }: Reference): string {
  return uuid ?? `name:${name}`;
}

export function partyOfKey(key: string): Reference {
  return key.startsWith("name:") ? { uuid: null, name: key.slice("name:".length) } : { uuid: key, name: "" };
}

export function partyOptions(subject: Actor): Option[] {
  return othersKnownTo(subject).map((party) => ({ value: partyKey(party), label: party.name }));
}
