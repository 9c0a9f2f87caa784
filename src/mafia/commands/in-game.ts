import { Refusal } from "../../foundry/refusal.ts";
import type { Character } from "../people.ts";
import { isOutOfGame } from "../rules/readiness.ts";

export function requireInGame({ name, system }: Character): void {
  if (isOutOfGame(system.status)) throw new Refusal("FAF.Mafia.Respect.Refusal.outOfGame", { name });
}
