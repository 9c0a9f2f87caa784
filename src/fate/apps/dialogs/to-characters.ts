/** The GM's dialogs that address several player characters at once. */
import { say, t } from "../../../core/i18n.ts";
import { askCharacters, characterOption } from "../../../table/apps/roll-call.ts";
import { charactersAt, type Episode } from "../../../table/data/episodes.ts";
import type { FormSpec } from "../../../ui/windows/dialogs.ts";
import { optionsOf } from "../../../ui/windows/parts.ts";
import { isInCast } from "../../data/cast.ts";
import { grantName } from "../../data/names.ts";
import { fateSettings } from "../../data/settings.ts";
import { awardPoints, grantAdvancement, MOST_POINTS_AWARDED } from "../../requests/rewards.ts";
import { CALL_DIFFICULTY, callForRoll } from "../../requests/roll-call.ts";
import { MILESTONES, STEPS, type Grant } from "../../rules/advancement.ts";
import { ACTIONS, APPROACHES, type Action, type Approach } from "../../rules/terms.ts";

export async function askAward(episode: Episode | null): Promise<void> {
  await askCast<{ points: number }>(
    episode,
    (form) => awardPoints.send(form),
    { title: t("FAF.Fate.Screen.award"), submit: t("FAF.Fate.Reward.submit"), icon: "fa-coins" },
    "fate/dialogs/award",
    { most: MOST_POINTS_AWARDED },
  );
}

export async function askGrant(episode: Episode | null, only?: Actor): Promise<void> {
  const byMilestone = fateSettings.milestones.get();
  const steps = (byMilestone ? MILESTONES : STEPS).map((step) => ({
    value: step,
    label: say(grantName(step)),
    hint: t(byMilestone ? `FAF.Fate.Milestone.Gives.${step}` : `FAF.Fate.Advancement.Ladder.step${step}`),
  }));
  await askCast<{ step: Grant }>(
    episode,
    (form) => grantAdvancement.send(form),
    { title: t("FAF.Fate.Screen.grant"), submit: t("FAF.Fate.Reward.submit"), icon: "fa-stairs" },
    "fate/dialogs/grant",
    { steps, byMilestone },
    only,
  );
}

export async function askRollCall(episode: Episode | null): Promise<void> {
  await askCast<{ action: Action; approach: Approach | null; difficulty: number }>(
    episode,
    (form) => callForRoll.send(form),
    { title: t("FAF.Fate.Screen.callForRoll"), submit: t("FAF.Fate.RollCall.submit"), icon: "fa-dice" },
    "fate/dialogs/roll-call",
    {
      bounds: CALL_DIFFICULTY,
      actions: optionsOf(ACTIONS, (action) => `FAF.Fate.Action.${action}`),
      approaches: optionsOf(APPROACHES, (approach) => `FAF.Fate.Approach.${approach}`),
    },
  );
}

/** Those in the scene are ticked to begin with, unless the dialog was opened for one character. */
function askCast<Own>(
  episode: Episode | null,
  act: (form: Own & { actors: string[]; reason: string }) => unknown,
  labels: Pick<FormSpec<unknown>, "title" | "submit" | "icon">,
  template: string,
  context: Record<string, unknown>,
  only?: Actor,
): Promise<unknown> {
  return askCharacters<Own & { reason: string }>({
    ...labels,
    game: "fate",
    template,
    context,
    act,
    characters: charactersAt("fate", episode).map((actor) => ({
      ...characterOption(actor),
      checked: only ? actor === only : isInCast(actor),
    })),
    problems: { none: "FAF.Fate.Screen.noCharacters", unticked: "FAF.Fate.Reward.nobodyChosen" },
  });
}
