import { chosenVisibility, VISIBILITIES, type Visibility } from "../../core/compat.ts";
import { t } from "../../core/i18n.ts";
import type { GameId } from "../../core/system.ts";
import { LONGEST_TEXT } from "../../requests/payload.ts";
import { askForm, type FormSpec } from "./dialogs.ts";
import { optionsOf } from "./parts.ts";

export interface RollFields {
  intent: string;
  modifier: number;
  visibility: Visibility;
}

/** A form with the `roll-fields` part beside the game's own fields. It closes once `roll` has given a card. */
export async function askRoll<Own = unknown>(
  { intent = "", ...spec }: Omit<FormSpec<Own & RollFields>, "submit" | "act"> & { intent?: string },
  roll: (values: Own & RollFields) => Promise<ChatMessage | null>,
): Promise<ChatMessage | null> {
  let card: ChatMessage | null = null;
  const { context } = spec;
  const rollFields = {
    intent,
    longest: LONGEST_TEXT,
    modifier: 0,
    visibility: chosenVisibility(),
    visibilities: optionsOf(VISIBILITIES, (mode) => `FAF.Look.Roll.Visibility.${mode}`),
  };
  await askForm<Own & RollFields>({
    submit: t("FAF.Look.Roll.submit"),
    icon: "fa-dice",
    ...spec,
    context: async (values) => ({
      rollFields,
      ...(typeof context === "function" ? await context(values) : context),
    }),
    act: async (values) => (card = await roll(values)) !== null,
  });
  return card;
}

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
  const answer = await askForm<{ index: number }>({ ...question, template: "ui/windows/choose", context });
  return answer && (choices[answer.index] ?? null);
}
