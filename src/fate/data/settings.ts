import { t } from "../../core/i18n.ts";
import { notify } from "../../core/refusal.ts";
import { defineSetting } from "../../core/settings.ts";
import { signed } from "../../lib/numbers.ts";
import { parseStartingApproaches, STARTING_APPROACHES } from "../rules/creation.ts";
import { parseStressBoxes, STRESS_BOXES } from "../rules/tracks.ts";

export const fateSettings = {
  startingApproaches: defineSetting({
    key: "fateStartingApproaches",
    initial: STARTING_APPROACHES.map(signed).join(", "),
    onChange: warnOfUnreadableLists,
  }),
  stressBoxes: defineSetting({
    key: "fateStressBoxes",
    initial: STRESS_BOXES.join(", "),
    onChange: warnOfUnreadableLists,
  }),
  oneBoxPerHit: defineSetting({ key: "fateOneBoxPerHit", initial: false }),
  stackFreeInvokes: defineSetting({ key: "fateStackFreeInvokes", initial: false }),
  lateInvokes: defineSetting({ key: "fateLateInvokes", initial: false }),
  compels: defineSetting({ key: "fateCompels", initial: false }),
  wallet: defineSetting({ key: "fateWallet", initial: true }),
};

export function startingApproaches(): readonly number[] {
  return parseStartingApproaches(fateSettings.startingApproaches.get()) ?? STARTING_APPROACHES;
}

export function stressBoxValues(): readonly number[] {
  return parseStressBoxes(fateSettings.stressBoxes.get()) ?? STRESS_BOXES;
}

/** A list that cannot be read is kept as typed, for the GM to mend, and its default is used meanwhile. */
function warnOfUnreadableLists(): void {
  if (!game.user.isGM) return;
  const approaches = fateSettings.startingApproaches.get();
  const boxes = fateSettings.stressBoxes.get();
  if (!parseStartingApproaches(approaches))
    notify("warn", t("FAF.Fate.BadSetting.approaches", { text: approaches }));
  if (!parseStressBoxes(boxes)) notify("warn", t("FAF.Fate.BadSetting.boxes", { text: boxes }));
}
