import { LONGEST_TEXT } from "../../commands/payload.ts";
import { t } from "../../foundry/text.ts";
import { askForm } from "../../foundry/windows/dialogs.ts";

interface Question {
  title: string;
  intro: string;
  submit: string;
  icon: string;
  prompt?: string;
  danger?: boolean;
}

/** Asks for a few words, which may be left out. Null if the user backs out. */
export async function askReason({ intro, prompt, ...dialog }: Question): Promise<string | null> {
  const answer = await askForm<{ reason: string }>({
    ...dialog,
    game: "mafia",
    template: "mafia/dialogs/reason",
    context: { intro, prompt: prompt ?? t("FAF.Mafia.Ties.reason") },
    validate: ({ reason }) => lengthProblem(reason),
  });
  return answer?.reason ?? null;
}

/** Said in the dialog, since a refusal from the writer would come after the text was lost. */
export function lengthProblem(...texts: (string | undefined)[]): string | null {
  const fits = texts.every((text = "") => text.trim().length <= LONGEST_TEXT);
  return fits ? null : t("FAF.Mafia.Ties.tooLong", { limit: LONGEST_TEXT });
}
