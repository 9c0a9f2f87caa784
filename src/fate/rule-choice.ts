/** Choosing a whole set of rules: by the API, in the settings and in the first run. */
import { requireGM, write } from "../core/documents.ts";
import { t } from "../core/i18n.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { defineSetting } from "../core/settings.ts";
import { playerCharacters } from "../table/data/episodes.ts";
import { departuresFrom, ruleSetInUse } from "./data/settings.ts";
import { RULE_SET_NAMES } from "./rules/rule-sets.ts";
import { matches } from "../lib/objects.ts";
import type { Question } from "../ui/ruleset.ts";

/** Ready characters who have not yet played, and whose approaches nobody has changed, follow the new array. */
export async function setRules(asked: string): Promise<void> {
  requireGM(game.user);
  const name = RULE_SET_NAMES.find((each) => each === asked);
  if (!name) throw new Refusal("FAF.Fate.Refused.badRules", { word: String(asked) });
  const untouched = playerCharacters("fate").filter(
    ({ system }) => system.ledger.length === 0 && matches(system.approaches, system.refittedApproaches),
  );
  for (const [setting, value] of departuresFrom(name)) await setting.set(value);
  for (const actor of untouched) await write(actor, { "system.approaches": actor.system.refittedApproaches });
}

/**
 * Not a state but an order, which is carried out and forgotten. Register it after the rules themselves: the settings
 * window saves its fields in order, and would write their old values over the new ones.
 */
export const ruleSetSwitch = defineSetting({
  key: "fateRules",
  initial: "keep",
  choices: ["keep", ...RULE_SET_NAMES],
  onChange: () => void (game.user.isActiveGM && attempt(carryOutSwitch)),
});

async function carryOutSwitch(): Promise<void> {
  const name = ruleSetSwitch.get();
  if (name === "keep") return;
  await setRules(name);
  await ruleSetSwitch.set("keep");
}

export function ruleQuestions(): Question[] {
  const value = ruleSetInUse() ?? "keep";
  const options = [...new Set([...RULE_SET_NAMES, value])].map((name) => ({
    value: name,
    label: t(`FAF.Settings.fateRules.choices.${name}`),
  }));
  return [{ name: "fateRules", label: t("FAF.Fate.whichRules"), options, value, answer: setRules }];
}
