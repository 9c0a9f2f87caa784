import type { Entry, Form, ListContext, Sheet, Values } from "../../import-export/text/forms/form.ts";
import { pieceOf, type Piece } from "../../import-export/text/pieces.ts";
import {
  described,
  detailsIn,
  firstWords,
  markedName,
  readShortEntries,
} from "../../import-export/text/reading/entries.ts";
import { LIMITS, type Warn } from "../../import-export/text/remarks.ts";
import { bare, isBlank, splitOutside } from "../../import-export/text/tidy.ts";
import { Lexicon, term } from "../../lib/words.ts";
import { STUNT_BOUNDS } from "../rules/stunts.ts";
import { SEVERITY_SHIFTS, type Severity } from "../rules/terms.ts";
import { ASPECT, CONSEQUENCE, STUNT } from "./item-forms.ts";
import { isWording, readWording } from "./stunt-wording.ts";
import { ASPECT_TERMS, SEVERITY_TERMS } from "./terms.ts";

const KINDS = Lexicon.of(ASPECT_TERMS);
/** A severity is also known by the shifts that it absorbs. */
const SEVERITIES = new Lexicon(
  Object.entries(SEVERITY_SHIFTS).map(([severity, shifts]) => {
    const words = SEVERITY_TERMS[severity as Severity];
    return [{ ...words, also: [...words.also, String(shifts)] }, severity];
  }),
);
const SEVERITY = "mild|moderate|severe|л[её]гкое|среднее|тяж[её]лое|серь[её]зное";
/** "2 (mild):", "[4]" or "6 —" before a consequence. */
const SLOT = new RegExp(
  `^[([]?[+−-]?([246])(?:[)\\]]| ?\\(?(?:${SEVERITY})\\)?| ?(?=[:|\\p{Pd}]|$))[ :|\\p{Pd}]*`,
  "iu",
);
const EMPTY_SLOTS = new RegExp(`^(?:${SEVERITY}|\\P{L}){1,60}$`, "iu");
const LONGEST_NAME = 80;
/** A name with nothing but a capital letter between it and its sentence. */
const RUN_IN = /^([^:.—–,]{2,60}?[\p{L}!?]) ((?:Because|Since|Так как|Поскольку) .*)$/u;

export function readAspects(entries: Entry[], context: ListContext): Sheet[] {
  const taken = new Set<string>();
  return readShortEntries(entries, context, {
    form: ASPECT,
    role: "aspect",
    itemOf: (entry, piece) => {
      const { text, tag = "character" } = withTrailingTag(entry, KINDS);
      const kind = entry.role === "aspect" ? "character" : (entry.role ?? tag);
      if (kind === "concept" || kind === "trouble") {
        piece.role = kind;
        if (taken.has(kind) && !entry.role && !text.includes("; "))
          context.warn("guessed", { text, kind: [ASPECT_TERMS[kind]] }, piece);
        taken.add(kind);
      }
      return aspectOf(ASPECT, { ...entry, text }, { kind });
    },
  });
}

export function readConsequences(entries: Entry[], context: ListContext): Sheet[] {
  return readShortEntries(entries, context, {
    form: CONSEQUENCE,
    role: "consequence",
    itemOf: (entry, piece) => {
      const [slot = "", shifts = ""] = SLOT.exec(entry.text) ?? [];
      const own = {
        ...entry,
        text: entry.text.slice(slot.length),
        tag: entry.tag ?? SEVERITIES.find(shifts),
      };
      const { text, tag } = withTrailingTag(own, SEVERITIES);
      if (isBlank(text) || EMPTY_SLOTS.test(entry.text)) return null;
      if (!tag) context.warn("noSeverity", { name: bare(text) }, piece);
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
  const end = /(?: \p{Pd} |[([])[+−-]?([^()[\],]{1,30})(?:, ?[+−-]?\d)?[)\]]?[.;,]?$/u.exec(text);
  const trailing = end && !tag ? tags.find(end[1] ?? "") : undefined;
  return trailing ? { text: text.slice(0, end?.index).trim(), tag: trailing } : { text, tag };
}

interface Draft {
  name: string;
  lines: string[];
  details: Values;
  first: Entry;
  pieces: Piece[];
}

export function readStunts(entries: Entry[], { warn, leave, skip, room, spill }: ListContext): Sheet[] {
  const drafts: Draft[] = [];
  const lines = entries.flatMap(oneToALine);
  for (const [index, entry] of lines.entries()) {
    const last = entry.role ? undefined : drafts.at(-1);
    const details = detailsIn(entry.text, STUNT);
    const [name, wording] = nameAndWording(entry);
    if (last && (details ?? carriesOn(last, entry, name))) {
      if (details) Object.assign(last.details, details);
      else last.lines.push(entry.text);
      last.pieces.push(pieceOf(entry, "more"));
    } else if (isBlank(entry.text)) skip(entry);
    else if (drafts.length >= room) {
      spill(lines.slice(index));
      break;
    } else
      drafts.push({
        name,
        lines: wording ? [wording] : [],
        details: {},
        first: entry,
        pieces: [pieceOf(entry, "stunt")],
      });
  }
  return drafts.flatMap(({ name, lines: own, details, first, pieces }) => {
    if (own.length === 0 && first.marker === "caption" && !first.role) {
      leave(first);
      return [];
    }
    const stunt = stuntOf(name, own.join(" "), (code, data) => warn(code, data, ...pieces), details);
    return { ...stunt, pieces };
  });
}

/** Keeps the words as they were written, beside what was made of them. */
export function stuntOf(givenName: string, wording: string, warn: Warn, details: Values = {}): Sheet {
  const { values, isUsual, isScopeUnsure, otherPeriod, outOfRange } = readWording(
    wording.slice(0, LIMITS.wording),
  );
  const { aspect: reason = "", creates = "" } = values as { aspect?: string; creates?: string };
  const aspect = reason || creates;
  const name = givenName || (aspect && aspect.length <= LONGEST_NAME ? aspect : firstWords(wording));
  const isNamedOnly = !wording && Object.keys(details).length === 0;
  if (!givenName && name !== aspect) warn("unnamed", { name });
  if (wording.length > LIMITS.wording) warn("cutShort", { text: name, most: LIMITS.wording });
  if (!isUsual && !details.effect && !isNamedOnly) warn("stuntWords", { name });
  if (isScopeUnsure && !details.effect && !details.approach && !details.action) warn("stuntScope", { name });
  if (otherPeriod) warn("stuntPeriod", { name, text: otherPeriod });
  if (outOfRange !== undefined) {
    const used = Number(values.amount ?? values["uses.max"]);
    warn("outOfRange", { field: [term(name, name)], value: outOfRange, ...STUNT_BOUNDS, used });
  }
  return { ...described("stunt", name, { ...values, ...details }, [wording]), isNamedOnly };
}

/** Stunts that share the line of their heading are parted by semicolons, or by nothing but full stops. */
function oneToALine(entry: Entry): Entry[] {
  if (entry.role || !["inline", "rest"].includes(entry.marker)) return [entry];
  const areNames = !isWording(entry.text) && !/[:.]./.test(entry.text);
  const pieces = splitOutside(
    entry.text,
    (character, ahead) =>
      ";•|".includes(character) || (areNames && character === "," && /^[\p{Lu}«"]/u.test(ahead)),
  );
  return pieces.flatMap((piece) =>
    piece.split(/(?<=[.!]) (?=[\p{Lu}«"])/u).map((text): Entry => ({ ...entry, text, marker: "none" })),
  );
}

function nameAndWording(entry: Entry): [name: string, wording: string] {
  const { text } = entry;
  const marked = markedName(entry) ?? RUN_IN.exec(text)?.slice(1);
  const [own, words = ""] = marked ?? [];
  if (own !== undefined && !(isWording(own) && own.length > 40)) return [bare(own), words];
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
  const isRemark =
    Boolean(lastName) && !gap && !isWording(text) && text.length > 40 && !/^[^:.,]{1,30}: /.test(text);
  return isWrapped || isRemark || /^то есть /iu.test(text);
}
