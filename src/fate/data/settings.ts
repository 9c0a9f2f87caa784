import { t } from "../../core/i18n.ts";
import { notify } from "../../core/refusal.ts";
import { defineSetting, type Setting } from "../../core/settings.ts";
import { signed } from "../../lib/numbers.ts";
import { parseStartingApproaches, STARTING_APPROACHES } from "../rules/creation.ts";
import { RECOVERY_PACES } from "../rules/recovery.ts";
import { RULE_SET_NAMES, RULE_SETS, type RuleSet, type RuleSetName } from "../rules/rule-sets.ts";
import { parseStressBoxes, STRESS_BOXES } from "../rules/tracks.ts";

type Stored = { [Rule in keyof RuleSet]: RuleSet[Rule] extends readonly number[] ? string : RuleSet[Rule] };

/** The two lists are settings that people type. */
function stored(name: RuleSetName): Stored {
  const { startingApproaches, stressBoxes, ...rest } = RULE_SETS[name];
  return {
    ...rest,
    startingApproaches: startingApproaches.map(signed).join(", "),
    stressBoxes: stressBoxes.join(", "),
  };
}

const FORUM = stored("forum");

export const fateSettings = {
  startingApproaches: defineSetting({
    key: "fateStartingApproaches",
    initial: FORUM.startingApproaches,
    onChange: warnOfUnreadableLists,
  }),
  stressBoxes: defineSetting({
    key: "fateStressBoxes",
    initial: FORUM.stressBoxes,
    onChange: warnOfUnreadableLists,
  }),
  oneBoxPerHit: defineSetting({ key: "fateOneBoxPerHit", initial: FORUM.oneBoxPerHit }),
  ladder: defineSetting({ key: "fateLadder", initial: FORUM.ladder }),
  stackFreeInvokes: defineSetting({ key: "fateStackFreeInvokes", initial: FORUM.stackFreeInvokes }),
  lateInvokes: defineSetting({ key: "fateLateInvokes", initial: FORUM.lateInvokes }),
  ownConsequences: defineSetting({ key: "fateOwnConsequences", initial: FORUM.ownConsequences }),
  teamwork: defineSetting({ key: "fateTeamwork", initial: FORUM.teamwork }),
  compels: defineSetting({ key: "fateCompels", initial: FORUM.compels }),
  wallet: defineSetting({ key: "fateWallet", initial: FORUM.wallet }),
  recovery: defineSetting({ key: "fateRecovery", initial: FORUM.recovery, choices: RECOVERY_PACES }),
  milestones: defineSetting({ key: "fateMilestones", initial: FORUM.milestones }),
} satisfies Record<keyof RuleSet, unknown>;

/** The settings that differ from a set of rules, each with the value that the set gives it. */
export function departuresFrom(name: RuleSetName): [Setting, Stored[keyof Stored]][] {
  const wanted = stored(name);
  return (Object.keys(wanted) as (keyof Stored)[])
    .map((rule): [Setting, Stored[keyof Stored]] => [fateSettings[rule], wanted[rule]])
    .filter(([setting, value]) => setting.get() !== value);
}

/** Null in a world that mixes them. */
export function ruleSetInUse(): RuleSetName | null {
  return RULE_SET_NAMES.find((name) => departuresFrom(name).length === 0) ?? null;
}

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
