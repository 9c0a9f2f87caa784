import { tokensOf, type Token } from "../../../lib/words.ts";
import type { Line } from "../pieces.ts";
import { afterSeparator, hasWords, trimEnd } from "../tidy.ts";
import { opensWithNumber, readRow, type Rating, type Row } from "./ratings.ts";
import type { Topic, Vocabulary } from "./topics.ts";

/** A label or a row of ratings, with the words up to the next one. The start of a line may have neither. */
export interface Statement {
  topic?: Topic;
  ratings?: Rating[];
  /** What follows the label or the ratings. */
  text: string;
  /** All of it, as written. */
  source: string;
}

export interface Context extends Vocabulary {
  dashIsMinus: boolean;
}

type Opening = Pick<Statement, "topic" | "ratings"> & { next: number };

const STOPS = ";,.|·•/!";
const PARTINGS = " ;,|·•/";

/** Several forms try the same page. Keeping the tokens of a short line would cost more than finding them again. */
const longLines = new WeakMap<Line, Token[]>();
const LONG_LINE = 1000;

/**
 * Cuts a line at its labels. Each token is looked at a fixed number of times. An `enclosed` line is in a list or in
 * prose, and is taken apart only if it opens with a label.
 */
export function statementsOf(line: Line, context: Context, enclosed: boolean): Statement[] {
  if (enclosed && opensAsProse(line, context))
    return [{ text: line.text, source: trimEnd(line.text, PARTINGS) }];
  const tokens = tokensOfLine(line);
  const offset = (index: number): number => tokens[index]?.start ?? line.text.length;
  const statements: Statement[] = [];
  let current: Opening & { from: number } = { from: 0, next: 0 };
  const close = (to: number): void => {
    const { from, next, topic, ratings } = current;
    const text = trimEnd(line.text.slice(offset(next), offset(to)), to < tokens.length ? PARTINGS : " ");
    const source = trimEnd(line.text.slice(offset(from), offset(to)), PARTINGS);
    if (to > from) statements.push({ topic, ratings, text: ratings ? afterSeparator(text) : text, source });
  };

  let place: Place = "start";
  let rowsFrom = 0;
  const rowAt = (index: number): Opening | undefined => {
    const mayLead =
      place !== "inside" && (current.next === index || !current.topic || tokens[index]?.text === "+");
    const token = tokens[index];
    const leads = token !== undefined && opensWithNumber(token);
    if (index < rowsFrom || !(leads ? mayLead : context.numbers.at(tokens, index))) return undefined;
    const row = readRow(tokens, index, context.numbers, context.dashIsMinus);
    rowsFrom = row.stopped;
    return isRow(row) ? { ratings: row.ratings, next: row.next } : undefined;
  };
  const isRow = ({ ratings, next }: Row): boolean => {
    if (ratings.length !== 1) return ratings.length > 1;
    const isClosed =
      tokens[next]?.kind !== "word" || labelAt(line, tokens, next, "inside", context) !== undefined;
    return isClosed && (place !== "inside" || (next === tokens.length && !enclosed));
  };

  for (let index = 0, token = tokens[0]; token; token = tokens[index]) {
    const opening: Opening | undefined = rowAt(index) ?? labelAt(line, tokens, index, place, context);
    if (opening) {
      // Ornaments before the first label are not text.
      if (place !== "start" || current.next > 0) close(index);
      current = { ...opening, from: index };
      index = opening.next;
      const opensRow: boolean =
        opening.topic?.kind === "section" && !opening.topic.section.prose && !opening.topic.tag;
      place = opensRow || opening.ratings ? "afterStop" : "inside";
      continue;
    }
    if (token.kind !== "mark" && current.next === 0 && enclosed) break;
    if (token.kind !== "mark" || /[«"“„]/.test(token.text)) place = "inside";
    else if (place !== "start" && STOPS.includes(token.text)) place = "afterStop";
    index++;
  }
  close(tokens.length);
  return statements;
}

function tokensOfLine(line: Line): Token[] {
  if (line.text.length < LONG_LINE) return tokensOf(line.text);
  const tokens = longLines.get(line) ?? tokensOf(line.text);
  longLines.set(line, tokens);
  return tokens;
}

function opensAsProse({ text }: Line, { topics }: Vocabulary): boolean {
  const [first] = tokensOf(text, 1);
  return first?.kind === "word" && !topics.opensWith(first) && !opensWithNumber(first);
}

interface Label {
  topic: Topic;
  /** The index of the first token of what it labels. */
  next: number;
}

/** Where in its line a label stands. The further from the start, the plainer its punctuation must be. */
type Place = "start" | "afterStop" | "inside";

const LONGEST_ASIDE = 12;

/** "Проблема: долги" has a label; "Проблема с законом" has none. */
function labelAt(
  line: Line,
  tokens: Token[],
  index: number,
  place: Place,
  { topics }: Vocabulary,
): Label | undefined {
  const name = topics.at(tokens, index);
  if (!name) return undefined;
  const topic = name.value;
  const end = afterCounter(tokens, name.next);
  const [last, following, further] = [tokens[end - 1], tokens[end], tokens[end + 1]];
  const parted = { topic, next: end + 1 };
  while (":=".includes(tokens[parted.next]?.text ?? " ")) parted.next++;

  if (following && ":=".includes(following.text)) return parted;
  // "Skilled (+2) at biting" needs no colon: its number sets it apart.
  if (
    topic.kind === "field" &&
    place !== "inside" &&
    tokens.slice(index, end).some(({ text }) => text === "(")
  )
    return { topic, next: end };
  // The name of a number is a common word, and one with a number after it has been read as a rating.
  if (place === "inside" || (topic.kind === "field" && topic.field.codec.range)) return undefined;
  const rest = line.text.slice(following?.start ?? line.text.length);
  const isAlone = place === "start" && !hasWords(rest);
  if (isAlone) return { topic, next: topic.kind === "field" ? end : tokens.length };
  const isSpaced = following?.start !== last?.end || following?.end !== further?.start;
  if (following?.text === "-" && (isSpaced || /\p{Lu}/u.test(line.text.charAt(following.end)))) return parted;
  if (place !== "start") return undefined;

  // "STRESS O O O"
  if (topic.kind === "field" && topic.field.codec.short && topic.field.codec.read([rest]) !== undefined)
    return { topic, next: end };
  if (following && "|;>".includes(following.text)) return parted;
  const isSetApart = line.lead.length === last?.end || line.lead.length === following?.end;
  if (isSetApart || /^(?:\. |[«"“„[【])/.test(rest))
    return following?.text === "." ? parted : { topic, next: end };
  const takesName = topic.kind === "name" || (topic.kind === "section" && topic.tag !== undefined);
  const takesRow = topic.kind === "section" && topic.section.fields !== undefined;
  return (takesName && /^\p{Lu}\p{Ll}/u.test(rest)) || takesRow ? { topic, next: end } : undefined;
}

/** Steps over the "№2" of "Аспект №2:" and the "(4)" of "Среднее (4):". */
function afterCounter(tokens: Token[], from: number): number {
  const texts = tokens.slice(from, from + LONGEST_ASIDE).map(({ text }) => text);
  const closing = { "(": ")", "[": "]" }[texts[0] ?? ""];
  const counter = "№#".includes(texts[0] ?? " ") ? 2 : 1;
  const length = closing
    ? texts.indexOf(closing) + 1
    : tokens[from + counter - 1]?.kind === "number"
      ? counter
      : 0;
  const after = texts[length];
  const isParted = after === undefined ? texts[0] === "(" : ":=-.".includes(after);
  return isParted ? from + length : from;
}
