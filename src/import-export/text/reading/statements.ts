import { tokensOf, type Token } from "../../../lib/words.ts";
import { afterSeparator, trimEnd } from "../tidy.ts";
import { labelAt, type Place } from "./labels.ts";
import type { Line } from "./lines.ts";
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
