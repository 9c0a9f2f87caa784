/** Small clean-ups of what people type. Each takes time in proportion to its text. */

const QUOTES: Record<string, string> = {
  "«": "»",
  '"': '"',
  "“": "”",
  "„": "“”",
  "”": "”",
  "'": "'",
  "‘": "’",
};

/** Like `trimEnd`, for any set of characters. A pattern ending in `+$` would take quadratic time. */
export function trimEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Trims the text, and makes each run of white space one space. */
export function singleSpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What follows a label or a name, without the colon or dash between them. */
export function afterSeparator(text: string): string {
  return text.replace(/^(?:[\s:=|.,;→⇒]|\p{Pd}(?!\d))+/u, "");
}

/** If the text opens with a quotation: the quotation, and what follows it. */
export function leadingQuote(text: string): [quoted: string, rest: string] | undefined {
  const opening = text.charAt(0);
  const closing = QUOTES[opening];
  if (!closing) return undefined;
  let depth = 1;
  for (let index = 1; index < text.length; index++) {
    const character = text.charAt(index);
    if (closing.includes(character)) depth--;
    else if (character === opening) depth++;
    if (depth === 0) return [text.slice(1, index).trim(), text.slice(index + 1)];
  }
  return undefined;
}

/** A name without the quotes around it or the punctuation after it. */
export function bare(text: string): string {
  const name = withoutStop(text.trim());
  const [quoted, rest] = leadingQuote(name) ?? [];
  return quoted !== undefined && rest === "" ? withoutStop(quoted) : name;
}

function withoutStop(text: string): string {
  return trimEnd(text, text.endsWith("...") ? "" : " .,;:|·");
}

const NOTHING = new RegExp(
  "^[([]?(?:(?:пока )?(?:нет|пусто|не (?:выбра|придума)\\p{L}{1,3})|отсутству[ею]т|свободно|(?:(?:придумаю|выберу|добавлю) )?(?:позже|потом)|" +
    "none(?: yet)?|no|empty|n/a|tb[ad]|to be (?:decided|determined))[)\\].]?$",
  "iu",
);

/** Whether a value says that there is nothing: a dash, "нет", "none". */
export function isBlank(text: string): boolean {
  return !hasWords(text) || NOTHING.test(text);
}

/** Splits at the characters that `isBreak` picks, unless they stand in brackets or quotes. */
export function splitOutside(text: string, isBreak: (character: string, ahead: string) => boolean): string[] {
  const pieces: string[] = [];
  let [from, depth, quoted] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character === '"') quoted = !quoted;
    else if ("([{«“".includes(character)) depth++;
    else if (")]}»”".includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && !quoted && isBreak(character, text.slice(index + 1, index + 20).trimStart())) {
      pieces.push(text.slice(from, index));
      from = index + 1;
    }
  }
  return [...pieces, text.slice(from)].map((piece) => piece.trim()).filter(Boolean);
}
