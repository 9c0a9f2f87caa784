import { lexiconOf, sheet, type Entry, type ListContext, type Sheet } from "../../import-export/text/forms/form.ts";
import { Answers } from "../../import-export/text/reading/answers.ts";
import { described, markedName, readShortEntries } from "../../import-export/text/reading/entries.ts";
import { readRow } from "../../import-export/text/reading/ratings.ts";
import { afterSeparator, bare, capitalised, trimEnd } from "../../import-export/text/tidy.ts";
import { tokensOf } from "../../lib/words.ts";
import { CONTACT, WEAPON } from "./item-forms.ts";

const NUMBERS = lexiconOf(WEAPON.fields);

export function readWeapons(entries: Entry[], context: ListContext): Sheet[] {
  const partsAt = (ahead: string): boolean => /^\p{L}/u.test(ahead) && !NUMBERS.at(tokensOf(ahead), 0);
  const weapons = readShortEntries(entries, context, { form: WEAPON, partsAt, itemOf: weaponOf });
  for (const { name, values } of weapons) {
    const missing = WEAPON.fields.filter(({ path }) => !(path in values)).map(({ term }) => term);
    if (missing.length > 0) context.warn("weaponNumbers", { name, fields: missing });
  }
  return weapons;
}

/** "револьвер (рейтинг +1, мощность 2)" */
function weaponOf({ text }: Entry, { warn }: ListContext): Sheet {
  const tokens = tokensOf(text);
  const named = tokens.findIndex((_, index) => NUMBERS.at(tokens, index));
  const signed = tokens.findIndex((token, index) => token.text === "+" && index < named);
  const from = signed >= 0 ? signed : named;
  const { ratings, next } = readRow(tokens, from, NUMBERS, false);
  if (from <= 0 || ratings.length === 0) return sheet("weapon", capitalised(bare(text)));

  const answers = new Answers(warn);
  for (const rating of ratings) answers.rate(rating);
  const name = bare(trimEnd(text.slice(0, tokens[from]?.start), " ([{:,|—–-"));
  const rest = text.slice(tokens[next]?.start ?? text.length);
  return described("weapon", capitalised(name), answers.finish(), [afterSeparator(rest)]);
}

export function readContacts(entries: Entry[], context: ListContext): Sheet[] {
  return readShortEntries(entries, context, { form: CONTACT, itemOf: contactOf });
}

/** "Сэл, механик из гаража" */
function contactOf(entry: Entry): Sheet {
  const { text } = entry;
  const parting = /, |: | \p{Pd} | \(| \| /u.exec(text);
  const [name, rest] = markedName(entry) ?? [
    bare(text.slice(0, parting?.index)),
    parting ? text.slice(parting.index) : "",
  ];
  const occupation = bare(afterSeparator(rest)).replace(/^\(([^()]*)\)$/, "$1");
  return sheet("contact", name, occupation ? { occupation } : {});
}
