import { FieldLines, sheet, type Entry, type ListContext, type Sheet } from "../../import-export/text/forms/form.ts";
import {
  described,
  firstWords,
  markedName,
  readShortEntries,
} from "../../import-export/text/reading/entries.ts";
import type { Warn } from "../../import-export/text/remarks.ts";
import { afterSeparator, bare, capitalised, hasWords, trimEnd } from "../../import-export/text/tidy.ts";
import { wordPattern } from "../../lib/words.ts";
import { MOVE } from "./item-forms.ts";
import { CHOICE, firstBandAt, opensWithBand, picksChoices, readOutcomes } from "./move-outcomes.ts";
import { findRoll, ROLL } from "./move-wording.ts";

interface Draft {
  name: string;
  lines: string[];
  details: FieldLines;
}

const LONGEST_NAME = 80;
const LONGEST_TRIGGER = 400;
const TRIGGER = /^(?:когда|если|(?:каждый|всякий) раз|when|whenever|if)(?!\p{L})/iu;
const ILLEGAL = /[([](?:незаконн\p{L}{1,3}(?: ход)?|illegal)[)\]]/iu;
const NO_ROLL = wordPattern("без броска|no roll");
/** A band's own line is read with the rest of the move's words, since choices may follow it. */
const DETAILS = MOVE.fields.filter(({ path }) => !path.endsWith(".text"));

export function hasMoveWords(text: string): boolean {
  return TRIGGER.test(text) || ROLL.test(text) || firstBandAt(text) >= 0;
}

export function readMoves(entries: Entry[], context: ListContext): Sheet[] {
  if (!entries.some((entry) => hasMoveWords(entry.text) || nameAndRest(entry)[1]))
    return readShortEntries(entries, context, {
      form: MOVE,
      itemOf: ({ text }) => sheet("move", bare(text)),
    });

  const drafts: Draft[] = [];
  for (const [index, entry] of entries.entries()) {
    const last = drafts.at(-1);
    if (last?.details.take(entry.text, DETAILS)) continue;
    const [name, rest] = nameAndRest(entry);
    const opens = name && opensMove(entry, rest, entries[index + 1], last);
    const isNextTrigger =
      TRIGGER.test(entry.text) &&
      ROLL.test(entry.text) &&
      last?.lines.slice(0, 3).some((line) => ROLL.test(line.slice(0, LONGEST_TRIGGER)));
    if (!opens && last && !isNextTrigger) last.lines.push(lineOf(entry));
    else if (!opens && !hasMoveWords(entry.text)) context.leave(entry.text);
    else if (drafts.length >= context.room) {
      context.spill(entries.slice(index));
      break;
    } else if (opens) drafts.push({ name, lines: rest ? [rest] : [], details: new FieldLines() });
    else drafts.push({ name: "", lines: [entry.text], details: new FieldLines() });
  }
  return drafts.map((draft) => moveOf(draft, context.warn));
}

function nameAndRest(entry: Entry): [name: string, rest: string] {
  const { text } = entry;
  if (opensWithBand(text)) return ["", ""];
  const parting = /[:.] | \p{Pd} | \| /u.exec(text.slice(0, LONGEST_NAME));
  const [name, rest] = markedName(entry) ?? [
    bare(text.slice(0, parting?.index)),
    parting ? afterSeparator(text.slice(parting.index)) : "",
  ];
  const isName = name.length <= LONGEST_NAME && !hasMoveWords(name) && !picksChoices(name);
  return isName ? [name, rest] : ["", ""];
}

function opensMove(entry: Entry, rest: string, next: Entry | undefined, last: Draft | undefined): boolean {
  const { text, marker, lead, gap } = entry;
  const isBare = !/[.,:;!]$/.test(text);
  if (marker === "caption" || marker.startsWith("heading"))
    return rest !== "" || (next !== undefined && !next.lead && next.marker !== "caption");
  if (lead || TRIGGER.test(rest) || ROLL.test(rest)) return true;
  if (rest) return /^\p{Lu}/u.test(text) && (last ? gap && marker === "none" && last.lines.length > 0 : true);
  const nextOpens =
    next !== undefined && (TRIGGER.test(next.text) || ROLL.test(next.text)) && !nameAndRest(next)[0];
  // A move with no roll is a name over a sentence.
  const headsProse =
    next?.marker === "none" && !opensWithBand(next.text) && /[.!]$/.test(next.text) && marker !== "bullet";
  if (last?.lines.length === 0 && !isBare) return false;
  return (
    /^[\p{Lu}\d«"]/u.test(text) &&
    (nextOpens ? isBare || gap || text.length < 30 : isBare && headsProse && (gap || !last))
  );
}

function lineOf({ text, marker }: Entry): string {
  if (opensWithBand(text)) return text;
  // "-1 к броску" and "-получи бакс" are both typed without a space.
  return marker === "bullet" || marker === "number" || /^[+\p{Pd}−]\d/u.test(text) ? CHOICE + text : text;
}

function moveOf({ name: givenName, lines, details }: Draft, warn: Warn): Sheet {
  const text = lines.join("\n");
  const given = details.values() ?? {};
  if (!text && Object.keys(given).length === 0) return sheet("move", givenName);
  const name = givenName.replace(ILLEGAL, "").trim() || firstWords(lines[0] ?? "");
  if (!givenName) warn("unnamed", { name });

  const bandsAt = firstBandAt(text);
  const opening = bandsAt < 0 ? text : text.slice(0, bandsAt);
  const roll = findRoll(opening);
  const doubt = (sentence: string): void => warn("effectUnsure", { name, text: sentence });
  const illegal = ILLEGAL.test(givenName + text);
  if (!roll && bandsAt < 0) {
    const triggerEnd = TRIGGER.test(text) ? text.search(/[,:\n]/) : -1;
    const trigger = text.slice(0, Math.max(0, triggerEnd));
    const outcomes = readOutcomes(text.slice(triggerEnd + 1).replace(NO_ROLL, ""), [], doubt);
    return sheet("move", name, { roll: "none", trigger, illegal, ...outcomes, ...given });
  }

  if (roll?.unknown ?? (!roll && !given.roll && !given.stat)) warn("moveRoll", { name });
  const oneLine = (words: string): string => words.replaceAll("\n", " ");
  const trigger = capitalised(
    trimEnd(oneLine(opening.slice(0, roll?.start)).replace(/,? (?:то|then) $/iu, ""), " ,.:;—–-"),
  );
  const remarks = roll ? opening.slice(roll.end).split("\n") : [];
  const hasPicks = bandsAt >= 0 && picksChoices(text.slice(bandsAt));
  const isChoice = (line: string): boolean => hasPicks && line.startsWith(CHOICE);
  const shared = remarks
    .filter(isChoice)
    .map((line) => line.slice(CHOICE.length))
    .filter(hasWords);
  const outcomes = bandsAt < 0 ? {} : readOutcomes(text.slice(bandsAt), shared, doubt);
  const values = {
    roll: given.stat ? "stat" : "ask",
    ...roll?.values,
    trigger,
    illegal,
    ...outcomes,
    ...given,
  };
  return described("move", name, values, remarks.filter((line) => !isChoice(line)).map(afterSeparator));
}
