/** Reads rows of names and numbers, in either order: "Хитрый +3, Умный +2" or "+2: Проворный, Аккуратный". */
import { tokensOf, wordSet, type Lexicon, type Token } from "../../../lib/words.ts";
import type { Field } from "../forms/form.ts";
import type { Line } from "../pieces.ts";

interface Amount {
  value: number;
  /** The 5 of "2/5". */
  max?: number;
  /** In "Мощь-1", the dash may be a minus or only a dash. */
  doubtful?: boolean;
}

export interface Rating extends Amount {
  field: Field;
}

export interface Row {
  ratings: Rating[];
  /** The index of the token after the last rating. */
  next: number;
  /** The index of the token at which reading stopped. */
  stopped: number;
}

/** Words that may stand in a row and say nothing more: Fate's ladder, and "and". */
const FILLERS = wordSet(`
  и and at на по подход approach superb great good fair average mediocre poor terrible великолепный отличный хороший
  неплохой средний посредственный плохой ужасный великолепно отлично хорошо неплохо средне посредственно плохо`);
const FULL_PIPS = "●■◆★☒☑✖✘⬤";
const EMPTY_PIPS = "○□◇☆☐◯";

/** Whether a row that has its number first, such as "+3: Умный" or "Good (+3): Clever", may start here. */
export function opensWithNumber({ kind, text }: Token): boolean {
  return kind === "number" || text === "+" || text === "-" || FILLERS.has(text);
}

/** `dashIsMinus` settles "Мощь-1" in a text that also has the likes of "Харизма+1". */
export function readRow(tokens: Token[], from: number, fields: Lexicon<Field>, dashIsMinus: boolean): Row {
  const ratings: Rating[] = [];
  let waiting: Field[] = [];
  let leading: (Amount & { used?: boolean }) | undefined;
  let [index, next] = [from, from];

  for (let token = tokens[index]; token; token = tokens[index]) {
    const name = fields.at(tokens, index);
    const amount = name ? undefined : amountAt(tokens, index, dashIsMinus);
    if (name && leading && !isGluedToNumber(tokens, name.next, leading)) {
      ratings.push({ ...leading, field: name.value });
      leading.used = true;
      next = name.next;
    } else if (name) {
      waiting.push(name.value);
      leading = undefined;
    } else if (amount && waiting.length > 0) {
      for (const field of waiting) ratings.push({ ...amount, field });
      [waiting, next] = [[], amount.next];
    } else if (amount) {
      if (leading && !leading.used) break;
      leading = amount;
    } else if (token.kind === "word" && !FILLERS.has(token.text)) break;
    else if (next === index && ")]".includes(token.text)) next++;
    index = name?.next ?? amount?.next ?? index + 1;
  }
  return { ratings, next, stopped: index };
}

/** Three ratings together are a row, whatever stands before them. */
export function holdsRow(text: string, fields: Lexicon<Field>): boolean {
  if (text.length > LONGEST_ROW || !/\d\D+\d/.test(text)) return false;
  const tokens = tokensOf(text);
  const from = tokens.findIndex((_, index) => fields.at(tokens, index));
  return from >= 0 && readRow(tokens, from, fields, false).ratings.length >= 3;
}

/** In "+3 Хитрый; Умный: +2" the second name has a number of its own. */
function isGluedToNumber(tokens: Token[], index: number, leading: { used?: boolean }): boolean {
  const isSeparator = ":=".includes(tokens[index]?.text ?? " ");
  return Boolean(leading.used) && isSeparator && amountAt(tokens, index + 1, false) !== undefined;
}

function amountAt(
  tokens: Token[],
  from: number,
  dashIsMinus: boolean,
): (Amount & { next: number }) | undefined {
  const [before, first, second] = [tokens[from - 1], tokens[from], tokens[from + 1]];
  if (!first) return undefined;
  if ((FULL_PIPS + EMPTY_PIPS).includes(first.text)) return pipsAt(tokens, from);
  const digits = first.kind === "number" ? first : second;
  if (digits?.kind !== "number" || (digits !== first && !"+-".includes(first.text))) return undefined;

  const afterWord = before?.kind === "word";
  const doubtful =
    first.text === "-" && afterWord && before.end === first.start && first.end === digits.start;
  const isDash = afterWord && (first.end < digits.start || (doubtful && !dashIsMinus));
  const size = Number(digits.text.replace(",", "."));
  const value = first.text === "-" && !isDash ? 0 - size : size;

  const next = from + (digits === first ? 1 : 2);
  const [divider, length] = [tokens[next], tokens[next + 1]];
  if (length?.kind === "number" && ["/", "\\", "из", "of"].includes(divider?.text ?? ""))
    return { value, max: Number(length.text), next: next + 2 };
  return { value, next, doubtful: doubtful && !dashIsMinus };
}

function pipsAt(tokens: Token[], from: number): Amount & { next: number } {
  let [value, next] = [0, from];
  for (; (FULL_PIPS + EMPTY_PIPS).includes(tokens[next]?.text ?? " "); next++) {
    if (FULL_PIPS.includes(tokens[next]?.text ?? " ")) value++;
  }
  return value < next - from ? { value, max: next - from, next } : { value, next };
}

const NUMBER = /[+\p{Pd}−]?\d+(?:\/\d+)?/gu;
const LONGEST_ROW = 200;

/** Brings names and their numbers onto one line, where a table or a list had put them on several. */
export function joinRatings(lines: readonly Line[], fields: Lexicon<Field>): Line[] {
  const joined: Line[] = [];
  let names: string[] = [];
  let heading: string | undefined;
  for (const [index, line] of lines.entries()) {
    const numbers = line.role ? [] : numbersIn(line.text);
    const [namesAbove, above] = [names, joined.at(-1)];
    names = line.role ? [] : namesIn(line.text, fields);

    if (heading !== undefined && names.length > 0) {
      joined.push({ ...line, text: `${heading}: ${line.text}` });
      names = [];
    } else if (above && numbers.length > 0 && numbers.length === namesAbove.length) {
      const text = namesAbove.map((name, column) => `${name}: ${numbers[column] ?? ""}`).join("; ");
      joined[joined.length - 1] = { ...above, text };
    } else {
      const opensGroup = numbers.length === 1 && namesIn(lines[index + 1]?.text ?? "", fields).length > 0;
      heading = opensGroup ? numbers[0] : undefined;
      if (!opensGroup) joined.push(line);
    }
  }
  return joined;
}

/** Empty unless the line has nothing but numbers. */
function numbersIn(text: string): string[] {
  return text.length > LONGEST_ROW || /\p{L}/u.test(text) ? [] : (text.match(NUMBER) ?? []);
}

/** Empty unless the line has nothing but the names of numbers. */
function namesIn(text: string, fields: Lexicon<Field>): string[] {
  const [first] = tokensOf(text, 1);
  if (text.length > LONGEST_ROW || (first?.kind !== "mark" && !fields.opensWith(first))) return [];
  const tokens = tokensOf(text);
  const names: string[] = [];
  for (let index = 0, token = tokens[0]; token; token = tokens[index]) {
    const name = fields.at(tokens, index);
    if (name) names.push(text.slice(token.start, tokens[name.next - 1]?.end));
    else if (token.kind !== "mark") return [];
    index = name?.next ?? index + 1;
  }
  return names;
}
