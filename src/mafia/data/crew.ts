import { findActor, isActor, owns, type ActorOf } from "../../core/documents.ts";
import {
  booleanField,
  countField,
  groupField,
  ledgerField,
  listField,
  referenceFields,
  richTextField,
  type BooleanField,
  type GroupField,
  type IntegerField,
  type LedgerField,
  type ListField,
  type ReferenceFields,
  type RichTextField,
} from "../../core/fields.ts";
import { mayDrawOnFund, type Purse } from "../rules/money.ts";
import { actorsMentioning } from "./mentions.ts";
import type { Crew, PartyType } from "./people.ts";

const PURSE_KINDS = { mafiaCharacter: "character", mafiaCrew: "fund", mafiaNpc: "npc" } as const;

type Schema = {
  /** The common fund. */
  bucks: IntegerField;
  members: ListField<GroupField<ReferenceFields & { mayDraw: BooleanField }>>;
  notes: RichTextField;
  ledger: LedgerField;
};

/** A crew, or the whole family. */
export class MafiaCrewModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Crew"];

  static override defineSchema(): Schema {
    return {
      bucks: countField(),
      members: listField(groupField({ ...referenceFields(), mayDraw: booleanField() })),
      notes: richTextField(),
      ledger: ledgerField(),
    };
  }
}

export type Holder = ActorOf<PartyType>;

export function purseOf(holder: Holder): Purse {
  return { kind: PURSE_KINDS[holder.type], bucks: holder.system.bucks };
}

export function crewsOf(actor: Actor): Crew[] {
  const holders: unknown[] = actorsMentioning(actor.uuid);
  return holders
    .filter((holder) => isActor(holder, "mafiaCrew"))
    .filter((crew) => crew.system.members.some(({ uuid }) => uuid === actor.uuid));
}

/** The members to whom the fund is open now. */
export function trusteesOf(crew: Crew): Actor[] {
  return crew.system.members.flatMap(({ uuid, mayDraw }) => {
    const member = findActor(uuid, "mafiaCharacter", "mafiaNpc");
    return member && mayDrawOnFund({ mayDraw, status: member.system.status }) ? member : [];
  });
}

export function maySpend(user: User, holder: Holder): boolean {
  if (owns(user, holder)) return true;
  return isActor(holder, "mafiaCrew") && trusteesOf(holder).some((member) => owns(user, member));
}
