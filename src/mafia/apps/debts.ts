/** Debts as sheets, cards and the GM's screen show them, and what their buttons do. */
import { findActor } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { askConfirm } from "../../ui/windows/dialogs.ts";
import type { Button, Maybe, Tone } from "../../ui/windows/parts.ts";
import { COMPLAINTS, debtsOf, isDue, mayTake, VERDICTS, type Debt, type Step } from "../data/debts.ts";
import { identityOf } from "../data/parties.ts";
import { characterAt, type Character } from "../data/people.ts";
import { disputeDebt, settleDebt } from "../requests/debts.ts";
import { namesOf, weightOf, type Pair, type Role, type Tally } from "../rules/debts.ts";
import { DEBTS_PER_FAVOUR } from "../rules/terms.ts";
import { askReason } from "./dialogs/prompts.ts";
import { partyView, type PartyView } from "./parties.ts";

const ICONS: Record<Step, string> = {
  done: "fa-handshake",
  betrayed: "fa-heart-crack",
  accuse: "fa-heart-crack",
  strike: "fa-eraser",
  uphold: "fa-gavel",
  dispute: "fa-scale-balanced",
};

export type StepButton = Button & { action: string; step: Step };
export type TallyView = { filled: boolean[]; spoken: string; favours: string };
export type DebtorView = { debtor: PartyView; arrows: DebtRow[] };

export interface DebtRow {
  id: string;
  party: PartyView;
  marks: TallyView;
  disputed: boolean;
  urgency: Maybe<Tone>;
  tools: (Button & { action: string })[];
  steps: StepButton[];
}

export function tallyView({ count, favours }: Tally, full = false): TallyView {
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
export function debtRow(debt: Debt, side: Role): DebtRow {
  const steps = stepButtons(debt, [...VERDICTS, ...COMPLAINTS]);
  const isRoutine = ({ step }: StepButton): boolean =>
    step === "dispute" || (step === "strike" && !debt.disputed);
  return {
    id: debt.records[0]?.path ?? "",
    party: partyView(debt[side]),
    marks: tallyView(debt),
    disputed: debt.disputed,
    urgency: debt.favours > 0 ? "bad" : debt.disputed && "mixed",
    tools: [...steps.filter(isRoutine), ...mergeButtons(debt)],
    steps: steps.filter((step) => !isRoutine(step)),
  };
}

/** A side that has no sheet may be someone who is recorded under another name. */
function mergeButtons({ creditor, debtor }: Debt): DebtRow["tools"] {
  const stranger = game.user.isGM && [creditor, debtor].find(({ uuid }) => !findActor(uuid));
  if (!stranger) return [];
  const label = t("FAF.Mafia.Debt.merge", { name: stranger.name });
  return [{ action: "mergeDebt", key: JSON.stringify({ creditor, debtor }), label, icon: "fa-link" }];
}

export async function takeStep(key = "{}"): Promise<void> {
  const { step, ...pair } = JSON.parse(key) as Pair & { step: Step };
  await askStep(pair, step);
}

/** Each debtor once, with an arrow to each of their creditors. The heaviest debts come first. */
export function debtMap(characters: readonly Character[]): DebtorView[] {
  const debts = debtsOf(...characters).sort((first, second) => weightOf(second) - weightOf(first));
  const debtors = new Map<string, DebtorView>();
  for (const debt of debts) {
    const view = debtors.get(identityOf(debt.debtor)) ?? { debtor: partyView(debt.debtor), arrows: [] };
    view.arrows.push(debtRow(debt, "creditor"));
    debtors.set(identityOf(debt.debtor), view);
  }
  return [...debtors.values()];
}

/** A complaint needs its reason, and a betrayal that costs respect a second look. The rest is done at once. */
async function askStep(pair: Pair, step: Step): Promise<void> {
  const title = t(`FAF.Mafia.Debt.Event.${step}`);
  const submit = t(`FAF.Mafia.Debt.Step.${step}`);
  if (step === "dispute" || step === "accuse") {
    const intro = t(`FAF.Mafia.Debt.Intro.${step}`, namesOf(pair));
    return askReason({
      title,
      intro,
      submit: t("FAF.Mafia.Debt.toGM"),
      icon: "fa-scale-balanced",
      act: (reason) => disputeDebt.send({ ...pair, complaint: step, reason }),
    });
  }
  if (step === "betrayed" && characterAt(pair.debtor)) {
    const text = t("FAF.Mafia.Debt.Text.disgraced", namesOf(pair));
    if (!(await askConfirm({ game: "mafia", title, text, submit, icon: "fa-heart-crack", danger: true })))
      return;
  }
  await settleDebt.send({ ...pair, verdict: step });
}
