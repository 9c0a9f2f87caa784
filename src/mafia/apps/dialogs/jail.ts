import { t } from "../../../core/i18n.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import type { Character } from "../../data/people.ts";
import { judgeBreakOut, requireUnusedName, takeNewName } from "../../requests/jail.ts";

export async function askBreakOut(actor: Character): Promise<void> {
  await askForm<{ verdict: string }>({
    game: "mafia",
    title: `${t("FAF.Mafia.BreakOut.title")}: ${actor.name}`,
    submit: t("FAF.Mafia.BreakOut.submit"),
    icon: "fa-gavel",
    template: "mafia/dialogs/break-out",
    context: {
      verdicts: ["succeeded", "failed"].map((value) => ({
        value,
        label: t(`FAF.Mafia.BreakOut.${value}`),
        hint: t(`FAF.Mafia.BreakOut.After.${value}`),
      })),
    },
    act: (answer) => judgeBreakOut.send({ actor: actor.uuid, succeeded: answer.verdict === "succeeded" }),
  });
}

export async function askNewName(actor: Character): Promise<void> {
  await askForm<{ name: string }>({
    game: "mafia",
    title: t("FAF.Mafia.NewName.title"),
    submit: t("FAF.Mafia.NewName.take"),
    icon: "fa-id-card",
    template: "mafia/dialogs/new-name",
    context: {},
    validate: ({ name }) => {
      requireUnusedName(name, [...actor.system.formerNames, actor.name]);
      return null;
    },
    act: (answer) => takeNewName.send({ actor: actor.uuid, name: answer.name }),
  });
}
