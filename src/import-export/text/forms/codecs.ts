/** The codecs that forms are made of: numbers, tracks, choices, lists and records. */
import { signed } from "../../../lib/numbers.ts";
import { Lexicon, term, tokensOf, type Language, type Term } from "../../../lib/words.ts";
import { bare, isBlank } from "../tidy.ts";
import { initialValues, lexiconOf, type Codec, type Field, type Range, type Values } from "./form.ts";

export interface Track {
  value: number;
  max: number;
}

/** Beyond any number that a game needs, and far short of those that lose digits. */
const ANY_NUMBER: Range = { min: -999_999_999, max: 999_999_999 };
const ANY_COUNT: Range = { ...ANY_NUMBER, min: 0 };

const NOT_SET = term("not set", "не задано", "any, любой, любое, -");

export function integerIn(text: string, { min, max }: Range = ANY_NUMBER): number | undefined {
  const digits = text.trim().replace(/^[\p{Pd}−]/u, "-");
  const value = /^[+-]?\d{1,9}$/.test(digits) ? Number(digits) : NaN;
  return value >= min && value <= max ? value || 0 : undefined;
}

/** A codec for a value that takes one line. */
export function single<Value>(
  initial: Value,
  write: (value: Value, language: Language) => string,
  read: (text: string) => Value | undefined,
): Codec<Value> {
  return {
    initial,
    short: true,
    write: (value, language) => [write(value, language)],
    read: ([first, ...others]) => (first === undefined || others.length > 0 ? undefined : read(first)),
  };
}

export const text: Codec<string> = { ...single("", String, String), short: false };

export function count(initial = 0, range = ANY_COUNT): Codec<number> {
  const codec = single(initial, String, (typed) => integerIn(typed, range));
  return { ...codec, range, fromNumbers: (value) => value };
}

/** A number that is written with its sign. */
export function bonus(initial = 0, range = ANY_NUMBER): Codec<number> {
  return { ...count(initial, range), write: (value) => [signed(value)] };
}

/** "2/5". `lengths` are those that the track may have. */
export function track(length: number, lengths: Range = { min: length, max: length }): Codec<Track> {
  const range = { min: 0, max: lengths.max };
  const fromNumbers = (value: number | undefined, max: number | undefined = length): Track | undefined =>
    value !== undefined && max >= lengths.min && max <= lengths.max ? { value, max } : undefined;
  const read = (typed: string): Track | undefined => {
    if (isBlank(typed)) return fromNumbers(0);
    const [value = "", max = String(length)] = typed.split("/");
    return fromNumbers(integerIn(value, range), integerIn(max) ?? NaN);
  };
  return {
    ...single({ value: 0, max: length }, ({ value, max }) => `${value}/${max}`, read),
    range,
    fromNumbers,
  };
}

export function choice<Word extends string>(terms: Record<Word, Term>, initial: NoInfer<Word>): Codec<Word> {
  const lexicon = Lexicon.of(terms);
  return single(
    initial,
    (word, language) => terms[word][language],
    (typed) => lexicon.find(bare(typed)),
  );
}

const YES_NO = choice(
  {
    yes: term("yes", "да", "есть, имеется, true, +, ✓, ✔"),
    no: term("no", "нет", "потеряно, утрачено, lost, none, false, -"),
  },
  "no",
);

export function flag(initial = false): Codec<boolean> {
  return {
    ...single(initial, String, () => undefined),
    write: (value, language) => YES_NO.write(value ? "yes" : "no", language),
    read: (texts) => ({ yes: true, no: false, unread: undefined })[YES_NO.read(texts) ?? "unread"],
  };
}

/** Starts as null. */
export function optional<Value>(codec: Codec<Value>): Codec<Value | null> {
  const unset = Lexicon.of({ unset: NOT_SET });
  return {
    ...codec,
    initial: null,
    write: (value, language) => (value === null ? [NOT_SET[language]] : codec.write(value, language)),
    read: (texts) => (unset.find(texts.join()) ? null : codec.read(texts)),
  };
}

/** An array, with a line for each entry. */
export function repeated<Value>(codec: Codec<Value>): Codec<Value[]> {
  return {
    initial: [],
    repeats: true,
    write: (values, language) => values.flatMap((value) => codec.write(value, language)),
    read: (texts) => {
      const values = texts.map((typed) => codec.read([typed]));
      return values.every((value) => value !== undefined) ? values : undefined;
    },
  };
}

/** Records by id, with a line for each. Ids are not written, and so are made anew. */
export function keyed<Value>(codec: Codec<Value>): Codec<Record<string, Value>> {
  const list = repeated(codec);
  const idOf = (index: number): string => `imported${String(index).padStart(8, "0")}`;
  return {
    initial: {},
    repeats: true,
    write: (records, language) => list.write(Object.values(records), language),
    read: (texts) => {
      const values = list.read(texts);
      return values && Object.fromEntries(values.map((value, index) => [idOf(index), value]));
    },
  };
}

/**
 * A person's words with data after them, in braces: "Сэл {долги 2; услуги 1}". Words that end in a brace get an
 * empty pair, so that their own is not taken for data.
 */
export function annotate(words: string, notes: string[]): string {
  return notes.length > 0 || words.endsWith("}") ? `${words} {${notes.join("; ")}}`.trimStart() : words;
}

export function splitAnnotation(typed: string): [words: string, notes: string[]] {
  const opening = typed.endsWith("}") ? typed.lastIndexOf("{") : -1;
  if (opening < 0) return [typed, []];
  const notes = typed.slice(opening + 1, -1).split(";");
  return [typed.slice(0, opening).trimEnd(), notes.map((note) => note.trim()).filter(Boolean)];
}

interface Shape<Value> {
  /** Their paths are keys of the record. */
  fields: Field[];
  wordsOf: (record: Value) => string;
  /** The part of a record that is not in `fields`. */
  fromWords: (words: string) => Partial<Value>;
}

/** A record with one text of the user's and some short fields. */
export function annotated<Value extends Values>({ fields, wordsOf, fromWords }: Shape<Value>): Codec<Value> {
  const lexicon = lexiconOf(fields);
  const initial = initialValues(fields);

  const write = (record: Value, language: Language): string => {
    const notes = fields.flatMap(({ term, path, codec, always }) => {
      const value = (record as Values)[path];
      return always || value !== codec.initial
        ? `${term[language]}: ${codec.write(value, language).join()}`
        : [];
    });
    return annotate(wordsOf(record), notes);
  };
  const read = (typed: string): Value | undefined => {
    const [words, notes] = splitAnnotation(typed);
    const record: Values = { ...initial, ...fromWords(words) };
    for (const note of notes) {
      const field = lexicon.at(tokensOf(note), 0)?.value;
      const value = field?.codec.read([note.slice(note.indexOf(":") + 1).trim()]);
      if (!field || value === undefined) return undefined;
      record[field.path] = value;
    }
    return record as Value;
  };
  return { ...single(initial as Value, write, read), short: false };
}
