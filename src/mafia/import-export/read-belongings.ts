import {
  lexiconOf,
  sheet,
  type Entry,
  type ListContext,
  type Sheet,
} from "../../import-export/text/forms/form.ts";
import type { Warn } from "../../import-export/text/remarks.ts";
import { Answers } from "../../import-export/text/reading/answers.ts";
import { described, markedName, readShortEntries } from "../../import-export/text/reading/entries.ts";
import { readRow } from "../../import-export/text/reading/ratings.ts";
import { afterSeparator, bare, capitalised, trimEnd } from "../../import-export/text/tidy.ts";
import { tokensOf } from "../../lib/words.ts";
import { CONTACT, WEAPON } from "./item-forms.ts";

const NUMBERS = lexiconOf(WEAPON.fields);
const RATING_NAMED = /рейт|rating/i;
const BARE_RATING = /(?<=[ (])(?<!(?:мощность|урон|вред|сила|power|damage|harm):? )[+−-]\d(?= ?[,;)/]|\.?$)/i;
const LONGEST = 400;

export function readWeapons(entries: Entry[], context: ListContext): Sheet[] {
  const partsAt = (ahead: string): boolean => /^\p{L}/u.test(ahead) && !NUMBERS.at(tokensOf(ahead), 0);
  const weapons = readShortEntries(entries, context, {
    form: WEAPON,
    role: "weapon",
    partsAt,
    itemOf: (entry, piece) => weaponOf(entry, (code, data) => context.warn(code, data, piece)),
  });
  for (const { name, values, pieces = [] } of weapons) {
    const missing = WEAPON.fields.filter(({ path }) => !(path in values)).map(({ term }) => term);
    if (missing.length > 0) context.warn("weaponNumbers", { name, fields: missing }, ...pieces);
  }
  return weapons;
}

/** "револьвер (рейтинг +1, мощность 2)". A number with a sign and no name is the rating: "обрез (+1, мощность 3)". */
function weaponOf({ text: given }: Entry, warn: Warn): Sheet {
  const text = RATING_NAMED.test(given) ? given : given.replace(BARE_RATING, "rating $&");
  const tokens = tokensOf(text.slice(0, LONGEST));
  const named = tokens.findIndex((_, index) => NUMBERS.at(tokens, index));
  const leads =
    tokens[named - 1]?.kind === "number" && !/^ ?[:=]? ?[+−-]?\d/.test(text.slice(tokens[named]?.end));
  const from = leads ? named - ("+-".includes(tokens[named - 2]?.text ?? " ") ? 2 : 1) : named;
  const { ratings, next } = readRow(tokens, from, NUMBERS, false);
  if (from <= 0 || ratings.length === 0)
    return { ...sheet("weapon", capitalised(bare(given))), isNamedOnly: true };

  const answers = new Answers();
  for (const rating of ratings) answers.rate(rating, warn);
  const name = capitalised(bare(trimEnd(text.slice(0, tokens[from]?.start), " ([{:,|—–-")));
  const rest = text.slice(tokens[next]?.start ?? text.length);
  return described("weapon", name, answers.finish(), [afterSeparator(rest)]);
}

export function readContacts(entries: Entry[], context: ListContext): Sheet[] {
  // In "Джо (бармен), отец Паоло" the bracket ends a contact.
  const parted = entries.map((entry) =>
    entry.marker === "inline" && !entry.role
      ? { ...entry, text: entry.text.replaceAll("), ", "); ") }
      : entry,
  );
  return readShortEntries(parted, context, { form: CONTACT, role: "contact", itemOf: contactOf });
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
