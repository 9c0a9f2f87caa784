import { t } from "../../foundry/text.ts";
import { askConfirm } from "../../foundry/windows/dialogs.ts";
import { namesOf } from "../commands/change-debt.ts";
import { disputeDebt, settleDebt } from "../commands/settle-debt.ts";
import type { Step } from "../family/debt-rights.ts";
import { characterAt } from "../family/parties.ts";
import type { Pair } from "../rules/debts.ts";
import { askReason } from "./reason.ts";

/** A complaint needs its reason, and a betrayal that costs respect a second look. The rest is done at once. */
export async function askStep(pair: Pair, step: Step): Promise<void> {
  const title = t(`FAF.Mafia.Debt.Event.${step}`);
  const submit = t(`FAF.Mafia.Debt.Step.${step}`);
  if (step === "dispute" || step === "accuse") {
    const intro = t(`FAF.Mafia.Debt.Intro.${step}`, namesOf(pair));
    const reason = await askReason({
      title,
      intro,
      submit: t("FAF.Mafia.Debt.toGM"),
      icon: "fa-scale-balanced",
    });
    if (reason !== null) await disputeDebt.send({ ...pair, complaint: step, reason });
    return;
  }
  if (step === "betrayed" && characterAt(pair.debtor)) {
    const text = t("FAF.Mafia.Debt.Text.disgraced", namesOf(pair));
    if (!(await askConfirm({ game: "mafia", title, text, submit, icon: "fa-heart-crack", danger: true })))
      return;
  }
  await settleDebt.send({ ...pair, verdict: step });
}
