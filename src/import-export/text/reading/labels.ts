import type { Token } from "../../../lib/words.ts";
import { hasWords } from "../tidy.ts";
import type { Line } from "./lines.ts";
import type { Topic, Vocabulary } from "./topics.ts";

export interface Label {
  topic: Topic;
  /** The index of the first token of what it labels. */
  next: number;
}

/** Where in its line a label stands. The further from the start, the plainer its punctuation must be. */
export type Place = "start" | "afterStop" | "inside";

const LONGEST_ASIDE = 12;

/** "Проблема: долги" has a label; "Проблема с законом" has none. */
export function labelAt(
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

  if (following && ":=".includes(following.text)) return parted;
  // The name of a number is a common word, and one with a number after it has been read as a rating.
  if (place === "inside" || (topic.kind === "field" && topic.field.codec.range)) return undefined;
  const rest = line.text.slice(following?.start ?? line.text.length);
  const isAlone = place === "start" && !hasWords(rest);
  if (isAlone) return { topic, next: topic.kind === "field" ? end : tokens.length };
  const isSpaced = following?.start !== last?.end || following?.end !== further?.start;
  if (following?.text === "-" && (isSpaced || /\p{Lu}/u.test(line.text.charAt(following.end)))) return parted;
  if (place !== "start") return undefined;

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
