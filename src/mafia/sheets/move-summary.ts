import { signed, t } from "../../foundry/text.ts";
import type { Move } from "../rules/move.ts";

export interface Chip {
  text: string;
  icon?: string;
  tone?: "bad" | "mixed";
}

/** What a move rolls, and its marks. */
export function moveChips(move: Move): Chip[] {
  const chips: Chip[] = [{ text: rollOf(move) }];
  if (move.illegal) chips.push({ text: t("FAF.Mafia.Mark.illegal"), icon: "fa-mask", tone: "bad" });
  if (move.needsResources)
    chips.push({ text: t("FAF.Mafia.Mark.resources"), icon: "fa-sack-dollar", tone: "mixed" });
  return chips;
}

function rollOf({ roll, stat, modifier }: Move): string {
  if (roll === "none") return t("FAF.Mafia.RollKind.none");
  if (roll === "flat") return t("FAF.Mafia.Move.flat", { modifier: signed(modifier) });
  const base = t(roll === "ask" ? "FAF.Mafia.Move.anyStat" : `FAF.Mafia.Stat.${stat}`);
  return modifier === 0 ? base : `${base} ${signed(modifier)}`;
}
