/** A form says how one type of document is set out as text. The same form serves for writing and for reading. */
import { Lexicon, term, type Language, type Term } from "../../../lib/words.ts";
import type { Line, Piece, Role } from "../pieces.ts";
import { BETWEEN_RUNS } from "../posts/post.ts";
import type { Warn } from "../remarks.ts";

/** A document's `system`, by dotted paths. */
export type Values = Record<string, unknown>;

/** An actor or an item as plain data. Rich text is HTML, as on a document. */
export interface Sheet {
  type: string;
  name: string;
  values: Values;
  items: Sheet[];
  /** What it does, in a sentence. */
  summary?: string;
  /** The text gave only its name, and the rest is to be looked up. */
  isNamedOnly?: boolean;
  /** The UUID of the item that was found by that name. */
  origin?: string;
  /** The words that it was read from. Those that gave its name come first in an item. */
  pieces?: Piece[];
}

export interface Range {
  min: number;
  max: number;
}

/** Turns one value into text and back. */
export interface Codec<Value = unknown> {
  initial: Value;
  /** Its text is never a user's own, so several can share a line. */
  short?: boolean;
  /** It is a number, or with `max` a track, and can stand in a row such as "Хитрый +3, Умный +2". */
  range?: Range;
  fromNumbers?(value: number, max: number | undefined): Value | undefined;
  /** Each text is given a line of its own, under the same label. */
  write(value: Value, language: Language): string[];
  /** Undefined if a text is not understood. */
  read(texts: string[]): Value | undefined;
  /** Whether a text that it reads holds more than its value, and so is worth keeping in the notes. */
  saysMore?(text: string): boolean;
  /** It has a line for each of its entries. */
  repeats?: boolean;
}

export interface Field {
  term: Term;
  path: string;
  codec: Codec;
  /** Written even when it has its initial value, unless the summary has said it. */
  always?: boolean;
  /** Where words that follow its number go. */
  remarkPath?: string;
}

/** A line of a list, with the kind that a label such as "Концепция:" gave it. */
export interface Entry extends Line {
  tag?: string;
  /** Only its place or its wording put it in the list. */
  isGuess?: boolean;
  /** The list has no heading, and so may have ended above it. */
  isLoose?: boolean;
}

export interface ListContext {
  warn: Warn;
  /** Sends text that is no entry to the notes, with a warning. */
  leave: (line: Line) => void;
  /** Passes over an empty slot, or words that only introduce what follows. */
  skip: (line: Line) => void;
  /** How many more items the sheet can take. */
  room: number;
  /** Sends the rest of the list to the notes, unread, when there is no room for it in the sheet, or in an `entry`. */
  spill: (rest: readonly Line[], entry?: string) => void;
}

export interface List {
  form: Form;
  /** Makes items of the lines that a person wrote under the list's heading. */
  read(entries: Entry[], context: ListContext): Sheet[];
  /** The roles of the pieces that it reads. */
  roles: readonly Role[];
  /** Given if its entries are sentences, in which a label or a number belongs to the entry: whether this is one. */
  recognises?: (text: string) => boolean;
  /** Whether a line is so like its entries as to be taken for one with no heading over it. */
  isTypical?: (text: string) => boolean;
}

export interface Section {
  term: Term;
  fields?: Field[];
  list?: List;
  /** The path of its rich text. */
  prose?: string;
  /** Left out unless secrets are asked for. */
  secret?: boolean;
}

export interface Form {
  type: string;
  term: Term;
  /** What its name may follow, besides "Name". */
  nameLabel?: Term;
  fields: Field[];
  sections: Section[];
  /** The path of the rich text that follows its fields. Text that fits nowhere else goes here. */
  prose?: string;
  /** The list that may stand under its name with no heading. */
  underName?: Section;
  /** In a list, the label before its name: one of `terms`, by the value at `path`. */
  tag?: { path: string; terms: Record<string, Term> };
  /** Gives a summary to a sheet that comes without one. */
  summarize?(values: Values, language: Language): string;
  /** The values that its summary gives. Only those that differ from them are written out. */
  readSummary?(summary: string): Values;
}

export function field<Value>(term: Term, path: string, codec: Codec<Value>, more?: Partial<Field>): Field {
  return { term, path, codec, ...more };
}

export function sheet(type: string, name: string, values: Values = {}, items: Sheet[] = []): Sheet {
  return { type, name, values, items };
}

export function fieldsOf({ fields, sections }: Form): Field[] {
  return [...fields, ...sections.flatMap((section) => section.fields ?? [])];
}

export function initialValues(fields: readonly Field[]): Values {
  return Object.fromEntries(fields.map(({ path, codec }) => [path, structuredClone(codec.initial)]));
}

/** Where text that fits no field goes. */
export function notesPathOf({ prose, sections }: Form): string {
  return prose ?? sections.find((section) => section.prose && !section.secret)?.prose ?? "";
}

const SYSTEM = term("Fate & Family", "Судьба и Семья");

export function signatureOf(form: Form, language: Language): string {
  return `${SYSTEM[language]}${BETWEEN_RUNS}${form.term[language]}`;
}

export function signedForm(text: string, forms: readonly Form[]): Form | undefined {
  return forms.find((form) => text === signatureOf(form, "en") || text === signatureOf(form, "ru"));
}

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
