export type Language = "en" | "ru";

/** Something that a sheet names. It is written by its name in one language, and read by any of its names. */
export interface Term extends Record<Language, string> {
  also: string[];
}

/** `also` lists other spellings, between commas. */
export function term(en: string, ru: string, also = ""): Term {
  return { en, ru, also: also ? also.split(", ") : [] };
}

export interface Token {
  /** Folded: lower case, with е for ё and one kind of dash. */
  text: string;
  kind: "word" | "number" | "mark";
  start: number;
  end: number;
}

const TOKEN = /(\p{L}[\p{L}\p{M}]*)|(\d+(?:[.,]\d+)?)|\S/gu;
const DASH = /^[\p{Pd}−]$/u;
const LOOKALIKES = { latin: "abcehkmoptxyë", cyrillic: "авсенкмортхуе" };

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: whole, 1: word, 2: number, index: start }): Token => {
    const end = start + whole.length;
    if (word) return { text: foldWord(word), kind: "word", start, end };
    return number
      ? { text: number, kind: "number", start, end }
      : { text: foldMark(whole), kind: "mark", start, end };
  });
}

function foldWord(word: string): string {
  const lower = word.toLowerCase();
  if (!/[а-яё]/.test(lower) || !/[a-zëё]/.test(lower)) return lower;
  // A word typed across a change of keyboard layout has Latin letters that look Russian.
  return lower
    .replaceAll("ё", "е")
    .replace(/[a-zë]/g, (letter) => LOOKALIKES.cyrillic[LOOKALIKES.latin.indexOf(letter)] ?? letter);
}

function foldMark(mark: string): string {
  if (DASH.test(mark)) return "-";
  return mark === "’" ? "'" : mark;
}

/** The same for texts that differ only in case, ё, dashes or spacing. */
export function fold(text: string): string {
  return keyOf(tokensOf(text));
}

function keyOf(tokens: Token[]): string {
  return tokens.map(({ text }) => text).join(" ");
}

/** Looks things up by any of their names. Of two with the same name, the first wins. */
export class Lexicon<Value> {
  readonly #values = new Map<string, Value>();
  /** For each first word, the number of tokens in the longest name that starts with it. */
  readonly #reach = new Map<string, number>();

  constructor(entries: Iterable<readonly [Term, Value]>) {
    for (const [{ en, ru, also }, value] of entries) {
      for (const tokens of [en, ru, ...also].map(tokensOf)) {
        const first = tokens[0]?.text ?? "";
        this.#reach.set(first, Math.max(tokens.length, this.#reach.get(first) ?? 0));
        if (!this.#values.has(keyOf(tokens))) this.#values.set(keyOf(tokens), value);
      }
    }
  }

  static of<Word extends string>(terms: Record<Word, Term>): Lexicon<Word> {
    return new Lexicon((Object.keys(terms) as Word[]).map((word) => [terms[word], word]));
  }

  /** The longest name that starts at this token, and the index of the token after it. */
  at(tokens: Token[], index: number): { value: Value; next: number } | undefined {
    const reach = Math.min(tokens.length, index + (this.#reach.get(tokens[index]?.text ?? "") ?? 0));
    for (let next = reach; next > index; next--) {
      const value = this.#values.get(keyOf(tokens.slice(index, next)));
      if (value !== undefined) return { value, next };
    }
    return undefined;
  }

  /** What the whole text names. */
  find(text: string): Value | undefined {
    return text.length > 100 ? undefined : this.#values.get(fold(text));
  }

  /** Everything that the text mentions, in order. */
  mentions(text: string): Value[] {
    const tokens = tokensOf(text);
    return tokens.flatMap((_, index) => this.at(tokens, index)?.value ?? []);
  }
}
