import type { Status } from "./terms.ts";
import { conditionOf } from "./wounds.ts";
import type { Track } from "./wounds.ts";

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
