export type Language = "en" | "ru";

/** Something that a sheet names. It is written by its name in one language, and read by any of its names. */
export interface Term extends Record<Language, string> {
  also: string[];
}

/** `also` lists other spellings, between commas. */
export function term(en: string, ru: string, also = ""): Term {
  return { en, ru, also: also ? also.split(", ") : [] };
}

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Matches whole words, in any case, with е for ё. A "~" stands for a word's ending. Keep е out of `[…]`. */
export function wordPattern(source: string, flags = ""): RegExp {
  const words = source.replaceAll("е", "[её]").replaceAll("~", "\\p{L}{0,16}");
  return new RegExp(`(?<![\\p{L}\\d])(?:${words})(?![\\p{L}\\d])`, `iu${flags}`);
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

/** `most` spares a reader who needs only the opening of a long line. */
export function tokensOf(text: string, most = Infinity): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match; tokens.length < most && (match = TOKEN.exec(text));) {
    const [whole, start, end] = [match[0], match.index, TOKEN.lastIndex];
    if (match[1]) tokens.push({ text: foldWord(whole), kind: "word", start, end });
    else if (match[2]) tokens.push({ text: whole, kind: "number", start, end });
    else tokens.push({ text: foldMark(whole), kind: "mark", start, end });
  }
  return tokens;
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
  if (mark < "\x80") return mark;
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

const LONGEST_NAME = 100;

/** Looks things up by any of their names. Of two with the same name, the first wins. */
export class Lexicon<Value> {
  readonly #values = new Map<string, Value>();
  /** For each first word, the number of tokens in the longest name that starts with it. */
  readonly #longest = new Map<string, number>();

  constructor(entries: Iterable<readonly [Term, Value]>) {
    for (const [{ en, ru, also }, value] of entries) {
      for (const tokens of [en, ru, ...also].map((name) => tokensOf(name))) {
        const first = tokens[0]?.text ?? "";
        this.#longest.set(first, Math.max(tokens.length, this.#longest.get(first) ?? 0));
        if (!this.#values.has(keyOf(tokens))) this.#values.set(keyOf(tokens), value);
      }
    }
  }

  static of<Word extends string>(terms: Record<Word, Term>): Lexicon<Word> {
    return new Lexicon((Object.keys(terms) as Word[]).map((word) => [terms[word], word]));
  }

  /** The longest name that starts at this token, and the index of the token after it. */
  at(tokens: Token[], index: number): { value: Value; next: number } | undefined {
    const reach = Math.min(tokens.length, index + (this.#longest.get(tokens[index]?.text ?? "") ?? 0));
    for (let next = reach; next > index; next--) {
      const value = this.#values.get(keyOf(tokens.slice(index, next)));
      if (value !== undefined) return { value, next };
    }
    return undefined;
  }

  /** Whether any name starts with this token. Most do not, and this is the cheap way to learn it. */
  opensWith(token: Token | undefined): boolean {
    return this.#longest.has(token?.text ?? "");
  }

  /** What the whole text names. */
  find(text: string): Value | undefined {
    const mayBeName = text.length <= LONGEST_NAME && this.opensWith(tokensOf(text, 1)[0]);
    return mayBeName ? this.#values.get(fold(text)) : undefined;
  }
}
