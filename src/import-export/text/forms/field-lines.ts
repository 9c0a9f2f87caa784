import { Lexicon } from "../../../lib/words.ts";
import { BETWEEN_RUNS } from "../posts/post.ts";
import type { Field, Values } from "./form.ts";

const lexicons = new WeakMap<Field[], Lexicon<Field>>();

/** Fields by their labels. */
export function lexiconOf(fields: Field[]): Lexicon<Field> {
  const known = lexicons.get(fields);
  if (known) return known;
  const lexicon = new Lexicon(fields.map((field) => [field.term, field]));
  lexicons.set(fields, lexicon);
  return lexicon;
}

export function splitLabel(text: string): [label: string, value: string] {
  const colon = text.indexOf(":");
  return colon < 0 ? ["", text] : [text.slice(0, colon), text.slice(colon + 1).replace(/^ /, "")];
}

/** Gathers lines such as "Рейтинг: +1 · Мощность: 2", and reads them when all are in. */
export class FieldLines {
  readonly #texts = new Map<Field, string[]>();

  /** False if the line is not one of these fields'. */
  take(text: string, fields: Field[]): boolean {
    const lexicon = lexiconOf(fields);
    const first = lexicon.find(splitLabel(text)[0]);
    if (!first) return false;
    const runs = (first.codec.short ? text.split(BETWEEN_RUNS) : [text]).map(splitLabel);
    const found = runs.map(([label, value]) => ({ field: lexicon.find(label), value }));
    if (found.some(({ field, value }) => field?.codec.read([value]) === undefined)) return false;
    for (const { field, value } of found) if (field) this.#add(field, value);
    return true;
  }

  /** Null if a field that takes one value was given several. */
  values(): Values | null {
    const entries = [...this.#texts].map(([{ path, codec }, texts]) => [path, codec.read(texts)] as const);
    return entries.some(([, value]) => value === undefined) ? null : Object.fromEntries(entries);
  }

  #add(field: Field, text: string): void {
    const texts = this.#texts.get(field) ?? [];
    texts.push(text);
    this.#texts.set(field, texts);
  }
}
