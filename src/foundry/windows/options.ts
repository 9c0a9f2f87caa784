import { t } from "../text.ts";

/** One entry of the `select`, `segments` and `choices` parts. */
export interface Option<Value = string | number> {
  value: Value;
  label: string;
  hint?: string;
  price?: string;
  icon?: string;
  img?: string;
  checked?: boolean;
  disabled?: boolean;
}

/** `optionsOf(ACTIONS, (action) => key)` labels each word by a localisation key. */
export function optionsOf<Word extends string>(
  words: readonly Word[],
  keyOf: (word: Word) => string,
): Option<Word>[] {
  return words.map((value) => ({ value, label: t(keyOf(value)) }));
}
