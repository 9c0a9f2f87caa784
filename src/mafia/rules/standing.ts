import { RANKS, STARTING_CONTACTS, type Rank, type Status } from "./terms.ts";
import { conditionOf, type Track } from "./wounds.ts";

export const RESPECT_STEPS = ["suspect", "restore", "exile"] as const;
export type RespectStep = (typeof RESPECT_STEPS)[number];

export interface Standing {
  respected: boolean;
  status: Status;
}

export type RespectObstacle = "outOfGame" | "alreadySuspect" | "notSuspect";

/** Only the respected can fall under suspicion, and only a suspect can be restored or exiled. */
export function respectObstacle({ respected, status }: Standing, step: RespectStep): RespectObstacle | null {
  if (isOutOfGame(status)) return "outOfGame";
  if (step === "suspect") return respected ? null : "alreadySuspect";
  return respected ? "notSuspect" : null;
}

export function standingAfter({ status }: Standing, step: RespectStep): Standing {
  return { respected: step === "restore", status: step === "exile" ? "exiled" : status };
}

/** A player may own up to a breach. Only the family, which is the GM, forgives or casts out. */
export function isFamilyDecision(step: RespectStep): boolean {
  return step !== "suspect";
}

export type Obstacle = Exclude<Status, "active"> | "dying" | "broke";

export interface Fitness {
  status: Status;
  wounds: Track;
  bucks: number;
}

/** Why someone cannot make a move, if they cannot. A GM may override any of these. */
export function obstacleTo({ status, wounds, bucks }: Fitness, needsResources: boolean): Obstacle | null {
  if (status !== "active") return status;
  if (conditionOf(wounds) === "dying") return "dying";
  return needsResources && bucks === 0 ? "broke" : null;
}

export function isOutOfGame(status: Status): boolean {
  return status !== "active" && status !== "arrested";
}

export function isLeadership(rank: Rank): boolean {
  return RANKS.indexOf(rank) >= RANKS.indexOf("capo");
}

/** How many starting contacts are still to be named. One of the leadership does not count as one. */
export function contactsToName(ranks: readonly Rank[], starting = STARTING_CONTACTS): number {
  return Math.max(0, starting - ranks.filter((rank) => !isLeadership(rank)).length);
}

/** A contact who helps has done a favour, which is a debt unless the GM waives it. */
export const FAVOUR_ANSWERS = ["forDebt", "free", "refused"] as const;
export type FavourAnswer = (typeof FAVOUR_ANSWERS)[number];
