/** A debt as sheets, cards and the GM's screen show it, and what its buttons do. */
import { t } from "../../foundry/text.ts";
import type { Pair, Role, Tally } from "../rules/debts.ts";
import { DEBTS_PER_FAVOUR } from "../rules/terms.ts";
import type { Debt } from "./debt-book.ts";
import { COMPLAINTS, isDue, mayTake, VERDICTS, type Step } from "./debt-rights.ts";
import { partyView } from "./parties.ts";

const ICONS: Record<Step, string> = {
  done: "fa-handshake",
  betrayed: "fa-heart-crack",
  accuse: "fa-heart-crack",
  strike: "fa-eraser",
  uphold: "fa-gavel",
  dispute: "fa-scale-balanced",
};

export interface StepButton {
  action: string;
  key: string;
  label: string;
  icon: string;
  step: Step;
}

export function tallyView({ count, favours }: Tally, full = false): object {
  const shown = full ? DEBTS_PER_FAVOUR : count;
  return {
    filled: Array.from({ length: DEBTS_PER_FAVOUR }, (_, index) => index < shown),
    spoken: t("FAF.Mafia.Debt.tally", { shown, limit: DEBTS_PER_FAVOUR }),
    favours: favours > 0 ? t("FAF.Mafia.Debt.favoursOwed", { count: favours }) : "",
  };
}

/** Each button carries the pair that it was drawn for, so a record rewritten since cannot redirect the click. */
export function stepButtons(debt: Debt, steps: readonly Step[]): StepButton[] {
  const { creditor, debtor } = debt;
  return steps
    .filter((step) => isDue(debt, step) && mayTake(game.user, debt, step))
    .map((step) => ({
      action: "debtStep",
      key: JSON.stringify({ creditor, debtor, step }),
      label: t(`FAF.Mafia.Debt.Step.${step}`),
      icon: ICONS[step],
      step,
    }));
}

/** A line about the party on the given side. Routine steps are small tools; those that are awaited, buttons. */
export function debtRow(debt: Debt, side: Role): object {
  const steps = stepButtons(debt, [...VERDICTS, ...COMPLAINTS]);
  const isRoutine = ({ step }: StepButton): boolean =>
    step === "dispute" || (step === "strike" && !debt.disputed);
  return {
    id: debt.path,
    party: partyView(debt[side]),
    marks: tallyView(debt),
    disputed: debt.disputed,
    urgency: debt.favours > 0 ? "bad" : debt.disputed && "mixed",
    tools: steps.filter(isRoutine),
    steps: steps.filter((step) => !isRoutine(step)),
  };
}

export async function takeStep(key = "{}"): Promise<void> {
  const { step, ...pair } = JSON.parse(key) as Pair & { step: Step };
  const { askStep } = await import("../dialogs/debt-step.ts");
  await askStep(pair, step);
}
