/** A person's words with data after them, in braces: "Сэл {долги 2; услуги 1}". */
import { tokensOf, type Language } from "../../../lib/words.ts";
import { single } from "./codecs.ts";
import { lexiconOf } from "./field-lines.ts";
import { initialValues, type Codec, type Field, type Values } from "./form.ts";

/** Words that end in a brace get an empty pair, so that their own is not taken for data. */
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
export function annotated<Value extends object>({ fields, wordsOf, fromWords }: Shape<Value>): Codec<Value> {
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
