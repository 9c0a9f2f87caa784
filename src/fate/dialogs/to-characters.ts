/** The GM's dialogs that address several player characters at once. */
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import { askForm, type FormSpec } from "../../foundry/windows/dialogs.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { awardPoints, grantAdvancement, MOST_POINTS_AWARDED } from "../commands/rewards.ts";
import { CALL_DIFFICULTY, callForRoll } from "../commands/roll-call.ts";
import { STEPS } from "../rules/advancement.ts";
import { ACTIONS, APPROACHES, type Action, type Approach } from "../rules/terms.ts";
import { isInCast } from "../stage/cast.ts";
import { playerCharacters } from "../stage/roster.ts";

interface Addressed {
  actors: string[];
  reason: string;
}

export async function askAward(): Promise<void> {
  const form = await askCharacters<{ points: number }>(
    { title: t("FAF.Fate.Screen.award"), submit: t("FAF.Fate.Reward.submit"), icon: "fa-coins" },
    "fate/dialogs/award",
    { most: MOST_POINTS_AWARDED },
  );
  if (form) await awardPoints.send(form);
}

export async function askGrant(only?: Actor): Promise<void> {
  const steps = STEPS.map((step) => ({
    value: step,
    label: t("FAF.Fate.Advancement.step", { step }),
    hint: t(`FAF.Fate.Advancement.Ladder.step${step}`),
  }));
  const form = await askCharacters<{ step: number }>(
    { title: t("FAF.Fate.Screen.grant"), submit: t("FAF.Fate.Reward.submit"), icon: "fa-stairs" },
    "fate/dialogs/grant",
    { steps },
    only,
  );
  if (form) await grantAdvancement.send(form);
}

export async function askRollCall(): Promise<void> {
  const form = await askCharacters<{ action: Action; approach: Approach | null; difficulty: number }>(
    { title: t("FAF.Fate.Screen.callForRoll"), submit: t("FAF.Fate.RollCall.submit"), icon: "fa-dice" },
    "fate/dialogs/roll-call",
    {
      bounds: CALL_DIFFICULTY,
      actions: optionsOf(ACTIONS, (action) => `FAF.Fate.Action.${action}`),
      approaches: optionsOf(APPROACHES, (approach) => `FAF.Fate.Approach.${approach}`),
    },
  );
  if (form) await callForRoll.send(form);
}

/** Those in the scene are ticked to begin with, unless the dialog was opened for one character. */
function askCharacters<Own>(
  labels: Pick<FormSpec<unknown>, "title" | "submit" | "icon">,
  template: string,
  context: object,
  only?: Actor,
): Promise<(Own & Addressed) | null> {
  const characters = playerCharacters().map((actor) => ({
    value: actor.uuid,
    label: actor.name,
    img: actor.img,
    checked: only ? actor === only : isInCast(actor),
  }));
  if (characters.length === 0) throw new Refusal("FAF.Fate.Screen.noCharacters");
  return askForm<Own & Addressed>({
    ...labels,
    game: "fate",
    template,
    context: { ...context, characters },
    validate: ({ actors }) => (actors.length === 0 ? t("FAF.Fate.Reward.nobodyChosen") : null),
  });
}
