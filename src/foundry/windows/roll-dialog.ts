import { chosenVisibility, VISIBILITIES, type Visibility } from "../compat.ts";
import { t } from "../text.ts";
import { askForm, type FormSpec } from "./dialogs.ts";
import { optionsOf } from "./options.ts";

export interface RollFields {
  modifier: number;
  visibility: Visibility;
}

/** A form whose template includes the `roll-fields` part beside the game's own fields. */
export function askRoll<Own = unknown>(
  spec: Omit<FormSpec<Own & RollFields>, "submit">,
): Promise<(Own & RollFields) | null> {
  const { context } = spec;
  const rollFields = {
    modifier: 0,
    visibility: chosenVisibility(),
    visibilities: optionsOf(VISIBILITIES, (mode) => `FAF.Look.Roll.Visibility.${mode}`),
  };
  return askForm<Own & RollFields>({
    submit: t("FAF.Look.Roll.submit"),
    icon: "fa-dice",
    ...spec,
    context: async (values) => ({
      rollFields,
      ...(typeof context === "function" ? await context(values) : context),
    }),
  });
}
