import type { GameId } from "../ruleset.ts";

/** All text is finished text, not keys. */
interface DialogSpec {
  title: string;
  /** The label of the button that answers. */
  submit: string;
  game?: GameId | undefined;
  icon?: string;
  danger?: boolean;
  width?: number;
}

export interface FormSpec<Values> extends DialogSpec {
  /** As for `templatePath`. It has one root element and no `<form>`. */
  template: string;
  /** A function is called again on every change, with the form's values; the first time there are none. */
  context: Record<string, unknown> | ((values: Values | undefined) => object | Promise<object>);
  /** Returns what is wrong, or throws a refusal. The dialog then stays open and says so. */
  validate?: (values: Values) => string | null | undefined;
}

/** Resolves to the form's values by name, or to null if the user backs out. */
export async function askForm<Values>(spec: FormSpec<Values>): Promise<Values | null> {
  return (await import("./form-dialog.ts")).showForm(spec);
}

export async function askConfirm(spec: DialogSpec & { text: string; lines?: string[] }): Promise<boolean> {
  const { text, lines } = spec;
  return (await askForm({ ...spec, template: "shared/windows/confirm", context: { text, lines } })) !== null;
}
