/** What lists of every kind have in common. */
import {
  FieldLines,
  sheet,
  type Entry,
  type Form,
  type ListContext,
  type Sheet,
  type Values,
} from "../forms/form.ts";
import { htmlOf } from "../html.ts";
import { pieceOf, type Piece, type Role } from "../pieces.ts";
import { LIMITS } from "../remarks.ts";
import { afterSeparator, bare, hasWords, isBlank, leadingQuote, splitOutside } from "../tidy.ts";

/** A line with more words than this is likelier to describe the entry above than to be one. */
const MOST_WORDS = 14;

export interface ShortEntries {
  form: Form;
  /** Whether a comma with this text after it parts two entries. By default, one before what is written like the first does. */
  partsAt?: (ahead: string) => boolean;
  role: Role;
  /** Null for an empty slot. `piece` is the entry's, and is there to be named in warnings. */
  itemOf(entry: Entry, piece: Piece): Sheet | null;
}

/** Reads a list whose entries are a line each, or share the line of its heading. */
export function readShortEntries(entries: Entry[], context: ListContext, list: ShortEntries): Sheet[] {
  const items: Sheet[] = [];
  let isApart = false;
  for (const [index, entry] of entries.entries()) {
    // An empty line in a list that has had none may be its end.
    const [above, isPlain] = [entries[index - 1], entry.marker === "none" && !entry.tag];
    isApart = isPlain && (isApart || (entry.gap && above?.gap === false && !above.tag));
    const last = items.at(-1);
    const details = entry.tag || entry.role ? null : detailsIn(entry.text, list.form);
    if (last && details) {
      Object.assign(last, { values: { ...last.values, ...details }, isNamedOnly: false });
      last.pieces?.push(pieceOf(entry, "more"));
      continue;
    }
    const isShared =
      ["inline", "rest"].includes(entry.marker) && !entry.role && (entry.tag ?? "character") === "character";
    const texts = isShared ? splitInline(entry.text, list.partsAt) : [entry.text];
    for (const [place, text] of texts.entries()) {
      if (items.length >= context.room) {
        context.spill([{ ...entry, text: texts.slice(place).join("; ") }, ...entries.slice(index + 1)]);
        return items;
      }
      const own = { ...entry, text };
      const piece = pieceOf(own, list.role);
      const item = isBlank(text) ? null : list.itemOf(own, piece);
      if (!item) context.skip(own);
      else if (
        !/\p{L}/u.test(item.name) ||
        (!entry.role && (entry.marker === "caption" || item.name.length > LIMITS.name))
      )
        context.leave(own);
      else {
        items.push({ ...item, pieces: [piece] });
        // The commas of a list on one line may part its entries, or stand inside one.
        const mayBeSeveral = isShared && !entry.tag && !/[;|•]/.test(entry.text) && item.name.includes(", ");
        const isProse =
          item.name.split(" ").length > MOST_WORDS || /\p{Ll}{3}\. \p{Lu}|\+\d|; /u.test(item.name);
        const isOdd =
          item.name.split(" ").length > 5 && text.endsWith(".") && entries[0]?.text.endsWith(".") === false;
        if (!entry.role && !entry.isGuess && (mayBeSeveral || isProse || isOdd || isApart))
          context.warn("guessed", { text, kind: [list.form.term] }, piece);
      }
    }
  }
  return items;
}

function splitInline(text: string, partsAt?: (ahead: string) => boolean): string[] {
  const pieces = splitOutside(text.replace(/ \/ (?=[\p{Lu}«"])/gu, ";"), (character) =>
    ";|•·".includes(character),
  );
  if (pieces.length > 1) return pieces;
  const opening = /^\p{Ll}/u.test(text) ? /^[\p{L}«"“„]/u : /^[\p{Lu}«"“„]/u;
  const isBreak = (ahead: string): boolean => partsAt?.(ahead) ?? opening.test(ahead);
  return splitOutside(text, (character, ahead) => character === "," && isBreak(ahead));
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
