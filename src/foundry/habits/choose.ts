import type { GameId } from "../ruleset.ts";
import { askForm } from "../windows/dialogs.ts";

interface Question {
  title: string;
  submit: string;
  icon: string;
  game?: GameId | undefined;
}

/** Null if the user backs out. With a single candidate there is nothing to ask. */
export async function chooseOne<Choice extends { name?: string | null; img?: string | null }>(
  choices: Choice[],
  question: Question,
): Promise<Choice | null> {
  if (choices.length <= 1) return choices[0] ?? null;
  const options = choices.map(({ name, img }, value) => ({ value, label: name, img }));
  const context = { label: question.title, options };
  const answer = await askForm<{ index: number }>({ ...question, template: "shared/habits/choose", context });
  return answer && (choices[answer.index] ?? null);
}
