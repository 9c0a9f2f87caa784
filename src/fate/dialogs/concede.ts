import { t } from "../../foundry/text.ts";
import { askConfirm } from "../../foundry/windows/dialogs.ts";
import { pointsForConceding } from "../rules/concession.ts";
import type { Participant } from "../stage/cast.ts";

export function confirmConceding({ name, system }: Participant): Promise<boolean> {
  const count = pointsForConceding(system.consequences.map((consequence) => consequence.system));
  return askConfirm({
    game: "fate",
    title: t("FAF.Fate.Sheet.concede"),
    text: t("FAF.Fate.Sheet.concedeText", { name, count }),
    submit: t("FAF.Fate.Sheet.concede"),
    icon: "fa-flag",
  });
}
