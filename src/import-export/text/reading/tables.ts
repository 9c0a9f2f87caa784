import { tokensOf, type Lexicon } from "../../../lib/words.ts";
import type { Field } from "../forms/form.ts";
import type { Line } from "./lines.ts";

const NUMBER = /[+\p{Pd}−]?\d+(?:\/\d+)?/gu;
const LONGEST_ROW = 200;

/** Brings names and their numbers onto one line, where a table or a list had put them on several. */
export function joinRatings(lines: readonly Line[], fields: Lexicon<Field>): Line[] {
  const joined: Line[] = [];
  let names: string[] = [];
  let heading: string | undefined;
  for (const [index, line] of lines.entries()) {
    const numbers = numbersIn(line.text);
    const [namesAbove, above] = [names, joined.at(-1)];
    names = namesIn(line.text, fields);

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
