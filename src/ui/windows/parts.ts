/** What the shared parts of `templates/ui/parts` are given. All text is finished text, not keys. */
import { nameOf } from "../../core/documents.ts";
import { byName, t } from "../../core/i18n.ts";
import { signed } from "../../lib/numbers.ts";
import type { Reference } from "../../lib/reference.ts";

/** What a template shows only `{{#if}}` it is there. */
export type Maybe<Value> = Value | false | null | undefined;

export type Tone = "bad" | "mixed" | "good" | "great";
export type CardHead = { who: string; what: string; img?: string | null };
export type Chip = { text: string; icon?: string; tone?: Tone };
/** One entry of the `effects` part. */
export type EffectLine = Chip & { cause?: string };
/** The `outcome` part. */
export type Banner = { label: string; note?: string; tone: Tone };
/** The `button` and `option` parts. The action gets `key` as `data-key`. */
export type Button = {
  key: string;
  label: string;
  hint?: string;
  icon?: string;
  pressed?: boolean;
  disabled?: boolean;
};
export type Box = Button & { text: string | number };
export type Tile = Button & { value: number; icon: string; name: Maybe<string>; note?: Maybe<string> };
/** The `number` part, and with a path for a name, the `stepper`. */
export type NumberInput = { name: string; label: string; value: number };
export type Stepper = { path: string; label: string; value: number };
export type OptionGroup = { title: string; options: Option[] };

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

/** The Handlebars helpers that the shared parts use. The registry is shared with core, hence the prefix. */
export function registerHelpers(): void {
  Handlebars.registerHelper("faf-signed", signed);
  Handlebars.registerHelper("faf-name", nameOf);
  Handlebars.registerHelper("faf-pips", pips);
  Handlebars.registerHelper("faf-lines", lines);
}

/** A click fills the track up to that pip; a click on the last filled one clears it. */
function pips(value: number, max: number): { number: number; filled: boolean; next: number }[] {
  return Array.from({ length: max }, (_, index) => {
    const number = index + 1;
    return { number, filled: number <= value, next: number === value ? index : number };
  });
}

/** Handlebars indents each line of a partial, which would add spaces to text that has several. */
function lines(text: string | undefined): Handlebars.SafeString {
  return new Handlebars.SafeString(Handlebars.escapeExpression(text ?? "").replaceAll("\n", "&#10;"));
}

/** Documents as the options of a list, by name. */
export function documentOptions(documents: Reference<string>[]): Option<string>[] {
  return byName(documents).map(({ uuid, name }) => ({ value: uuid, label: name }));
}
