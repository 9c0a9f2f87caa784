/** Who may take money from where. Access is read from the crew alone, which a member cannot edit. */
import { findActor, isActor, owns, type ActorOf } from "../../core/documents.ts";
import { mayDrawOnFund, type Purse } from "../rules/money.ts";
import { actorsMentioning } from "./mentions.ts";
import type { Crew, PartyType } from "./people.ts";

export type Holder = ActorOf<PartyType>;

const KINDS = { mafiaCharacter: "character", mafiaCrew: "fund", mafiaNpc: "npc" } as const;

export function purseOf(holder: Holder): Purse {
  return { kind: KINDS[holder.type], bucks: holder.system.bucks };
}

export function crewsOf(actor: Actor): Crew[] {
  const holders: unknown[] = actorsMentioning(actor);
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
