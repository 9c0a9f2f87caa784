/** What lists of every kind have in common. */
import { FieldLines, sheet, type Entry, type Form, type ListContext, type Sheet, type Values } from "../forms/form.ts";
import { htmlOf } from "../html.ts";
import { afterSeparator, bare, hasWords, isBlank, leadingQuote, splitOutside } from "../tidy.ts";

const LONGEST_NAME = 200;

export interface ShortEntries {
  form: Form;
  /** Whether a comma with this text after it parts two entries. By default, one before a capital or a quote does. */
  partsAt?: (ahead: string) => boolean;
  itemOf(entry: Entry, context: ListContext): Sheet;
}

/** Reads a list whose entries are a line each, or share the line of its heading. */
export function readShortEntries(entries: Entry[], context: ListContext, list: ShortEntries): Sheet[] {
  const { form, partsAt = (ahead) => /^[\p{Lu}«"“„]/u.test(ahead) } = list;
  const items: Sheet[] = [];
  for (const [index, entry] of entries.entries()) {
    const last = items.at(-1);
    const details = entry.tag ? null : detailsIn(entry.text, form);
    if (last && details) Object.assign(last.values, details);
    else if (isBlank(entry.text)) continue;
    else {
      const isShared = entry.marker === "inline" && (!entry.tag || entry.tag === "character");
      const texts = isShared ? splitInline(entry.text, partsAt) : [entry.text];
      for (const [place, text] of texts.entries()) {
        if (items.length >= context.room) {
          context.spill([{ text: texts.slice(place).join("; ") }, ...entries.slice(index + 1)]);
          return items;
        }
        const item = entry.marker === "caption" ? undefined : list.itemOf({ ...entry, text }, context);
        if (item && /\p{L}/u.test(item.name) && item.name.length <= LONGEST_NAME) items.push(item);
        else context.leave(text);
      }
    }
  }
  return items;
}

function splitInline(text: string, partsAt: (ahead: string) => boolean): string[] {
  const pieces = splitOutside(text, (character) => ";|•".includes(character));
  return pieces.length > 1
    ? pieces
    : splitOutside(text, (character, ahead) => character === "," && partsAt(ahead));
}

/** The values in a line such as "Рейтинг: +1 · Мощность: 2", or null if it is not one. */
export function detailsIn(text: string, { fields }: Form): Values | null {
  const lines = new FieldLines();
  return lines.take(text, fields) ? lines.values() : null;
}

/** A name that bold type or quotes set apart from the words after it. */
export function markedName({
  text,
  lead,
}: Pick<Entry, "text" | "lead">): [name: string, rest: string] | undefined {
  const [name, rest] =
    lead && text.startsWith(lead) ? [lead, text.slice(lead.length)] : (leadingQuote(text) ?? []);
  if (name === undefined || rest === undefined) return undefined;
  const isParted =
    !hasWords(rest) || /^\s?[\p{Pd}:.(|]/u.test(rest) || /[:.\p{Pd}]$/u.test(name) || /^ \p{Lu}/u.test(rest);
  return isParted ? [bare(name.replace(/ \p{Pd}$/u, "")), afterSeparator(rest)] : undefined;
}

export function described(type: string, name: string, values: Values, paragraphs: string[]): Sheet {
  const text = paragraphs.filter(hasWords);
  return sheet(type, name, text.length > 0 ? { ...values, description: htmlOf(text) } : values);
}

/** A name for something that was given none. */
export function firstWords(text: string): string {
  const words = text.slice(0, 40).split(" ");
  return text.length > 40 ? `${bare(words.slice(0, Math.max(1, words.length - 1)).join(" "))}…` : bare(text);
}
