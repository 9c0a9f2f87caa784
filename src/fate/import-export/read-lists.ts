import type { Entry, Form, ListContext, Sheet, Values } from "../../import-export/text/forms/form.ts";
import { described, detailsIn, firstWords, markedName, readShortEntries } from "../../import-export/text/reading/entries.ts";
import type { Warn } from "../../import-export/text/remarks.ts";
import { bare, isBlank, splitOutside } from "../../import-export/text/tidy.ts";
import { Lexicon, term } from "../../lib/words.ts";
import { ASPECT, CONSEQUENCE, STUNT } from "./item-forms.ts";
import { isWording, readWording, STUNT_NUMBERS } from "./stunt-wording.ts";
import { ASPECT_TERMS, SEVERITY_TERMS } from "./terms.ts";

const KINDS = Lexicon.of(ASPECT_TERMS);
const SEVERITIES = Lexicon.of(SEVERITY_TERMS);

export function readAspects(entries: Entry[], context: ListContext): Sheet[] {
  return readShortEntries(entries, context, {
    form: ASPECT,
    itemOf: (entry) => {
      const { text, tag = "character" } = withTrailingTag(entry, KINDS);
      return aspectOf(ASPECT, { ...entry, text }, { kind: tag });
    },
  });
}

export function readConsequences(entries: Entry[], context: ListContext): Sheet[] {
  return readShortEntries(entries, context, {
    form: CONSEQUENCE,
    itemOf: (entry) => {
      const { text, tag } = withTrailingTag(entry, SEVERITIES);
      if (!tag) context.warn("noSeverity", { name: bare(text) });
      return aspectOf(CONSEQUENCE, { ...entry, text }, { severity: tag ?? "mild", fresh: false });
    },
  });
}

function aspectOf({ type }: Form, entry: Entry, values: Sheet["values"]): Sheet {
  const [name, rest] = markedName(entry) ?? [bare(entry.text), ""];
  return described(type, name, values, [rest]);
}

/** "Вывих (лёгкое)" and "Воровка — концепция" give their kind last. */
function withTrailingTag({ text, tag }: Entry, tags: Lexicon<string>): { text: string; tag?: string } {
  const end = /(?: \p{Pd} |[([])([^()[\]]{1,30})[)\]]?[.;,]?$/u.exec(text);
  const trailing = end && !tag ? tags.find(end[1] ?? "") : undefined;
  return trailing ? { text: text.slice(0, end?.index).trim(), tag: trailing } : { text, tag };
}

interface Draft {
  name: string;
  lines: string[];
  details: Values;
  isCaption: boolean;
}

const LONGEST_NAME = 80;

export function readStunts(entries: Entry[], { warn, leave, room, spill }: ListContext): Sheet[] {
  const drafts: Draft[] = [];
  const lines = entries.flatMap(oneToALine);
  for (const [index, entry] of lines.entries()) {
    const last = drafts.at(-1);
    const details = detailsIn(entry.text, STUNT);
    const [name, wording] = nameAndWording(entry);
    if (last && details) Object.assign(last.details, details);
    else if (last && carriesOn(last, entry, name)) last.lines.push(entry.text);
    else if (isBlank(entry.text)) continue;
    else if (drafts.length >= room) {
      spill(lines.slice(index));
      break;
    } else {
      const isCaption = entry.marker === "caption";
      drafts.push({ name, lines: wording ? [wording] : [], details: {}, isCaption });
    }
  }
  return drafts.flatMap((draft) => {
    if (draft.lines.length > 0 || !draft.isCaption)
      return stuntOf(draft.name, draft.lines.join(" "), warn, draft.details);
    leave(draft.name);
    return [];
  });
}

/** Keeps the words as they were written, beside what was made of them. */
export function stuntOf(givenName: string, wording: string, warn: Warn, details: Values = {}): Sheet {
  const { values, isUsual, otherPeriod, outOfRange } = readWording(wording);
  const { aspect: reason = "", creates = "" } = values as { aspect?: string; creates?: string };
  const aspect = reason || creates;
  const name = givenName || (aspect && aspect.length <= LONGEST_NAME ? aspect : firstWords(wording));
  if (!givenName && name !== aspect) warn("unnamed", { name });
  if (!isUsual && !details.effect) warn("stuntWords", { name });
  if (otherPeriod) warn("stuntPeriod", { name, text: otherPeriod });
  if (outOfRange !== undefined) {
    const used = Number(values.amount ?? values["uses.max"]);
    warn("outOfRange", { field: [term(name, name)], value: outOfRange, ...STUNT_NUMBERS, used });
  }
  return described("stunt", name, { ...values, ...details }, [wording]);
}

/** Stunts that share the line of their heading are parted by semicolons, or by nothing but full stops. */
function oneToALine(entry: Entry): Entry[] {
  if (entry.marker !== "inline") return [entry];
  const pieces = splitOutside(entry.text, (character) => ";•|".includes(character));
  return pieces.flatMap((piece) =>
    piece.split(/(?<=[.!]) (?=[\p{Lu}«"])/u).map((text): Entry => ({ ...entry, text, marker: "none" })),
  );
}

function nameAndWording(entry: Entry): [name: string, wording: string] {
  const { text } = entry;
  const marked = markedName(entry);
  if (marked && !(isWording(marked[0]) && marked[0].length > 40)) return marked;
  const parting = /[:.!] | \p{Pd} | \| | (?=\()/u.exec(text.slice(0, LONGEST_NAME));
  const before = text.slice(0, parting?.index);
  // The dash of "Я — лидер, поэтому…" is not the end of a name.
  if (
    before.length > LONGEST_NAME ||
    isWording(before) ||
    /^(?:я|I)$/i.test(before) ||
    /^\p{Ll}.{40}/u.test(before)
  )
    return ["", text];
  return [bare(before), parting ? text.slice(parting.index + parting[0].length) : ""];
}

function carriesOn(
  { lines, name: lastName }: Draft,
  { text, marker, gap, lead }: Entry,
  name: string,
): boolean {
  const last = lines.at(-1);
  if (last === undefined)
    return !name || (marker === "none" && !lead && name.length > 30 && /[.,]$/.test(text));
  if (marker !== "none" || lead) return false;
  const isWrapped =
    !".!?;".includes(last.slice(-1)) && (/^\p{Ll}/u.test(text) || (!gap && last.length > 50 && !name));
  const isRemark = Boolean(lastName) && !gap && !isWording(text) && text.length > 40;
  return isWrapped || isRemark || /^то есть /iu.test(text);
}
