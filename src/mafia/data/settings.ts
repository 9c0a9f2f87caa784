import { t } from "../../core/i18n.ts";
import { notify } from "../../core/refusal.ts";
import { defineSetting } from "../../core/settings.ts";
import { parseSpread } from "../rules/playbook.ts";
import { STARTING_STATS } from "../rules/terms.ts";

export const settings = {
  startingStats: defineSetting({
    key: "mafiaStartingStats",
    initial: STARTING_STATS.join(", "),
    onChange: warnOfBadSpread,
  }),
  /** The place where the story is now gives no heat. */
  safePlace: defineSetting({ key: "mafiaSafePlace", initial: false }),
};

export function startingStats(): readonly number[] {
  return parseSpread(settings.startingStats.get()) ?? STARTING_STATS;
}

/** It is kept as typed, for the GM to mend, and the default is used meanwhile. */
function warnOfBadSpread(): void {
  const text = settings.startingStats.get();
  if (game.user.isGM && !parseSpread(text)) notify("warn", t("FAF.Mafia.Sheet.badSetting", { text }));
}
