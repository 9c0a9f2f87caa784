/** Finds where each move begins, and what it is called. */
import { FieldLines, type Entry, type ListContext, type Sheet } from "../../import-export/text/forms/form.ts";
import { partOf, pieceOf } from "../../import-export/text/pieces.ts";
import { markedName, readShortEntries } from "../../import-export/text/reading/entries.ts";
import { isListed, standsOut } from "../../import-export/text/reading/lines.ts";
import { LIMITS } from "../../import-export/text/remarks.ts";
import { afterSeparator, bare } from "../../import-export/text/tidy.ts";
import { MOVE } from "./item-forms.ts";
import { labelsIn, opensWithResult } from "./move-results.ts";
import { findRoll, pickIn, statAfterName } from "./move-wording.ts";
import { moveOf, namedMove, TRIGGER, type Draft } from "./read-move.ts";

const LONGEST_NAME = 80;
/** A name with nothing but a capital letter between it and its trigger. */
const RUN_IN = /^([^:.—–,]{2,50}?[\p{L}!?)]) ((?:When|Whenever|If|Когда|Если) \p{Ll}.*)$/u;
/** A sentence about the character, which is no name. */
const ABOUT_YOU = /^(?:You|Your|You['’]\p{L}+|Ты|Вы|У тебя|Тво\p{L}+)(?: \p{Ll}\S*){2}/u;
/** Lines that only lead into the results or the options. */
const LEAD_IN =
  /^(?:on (?:a )?results?|results?|outcomes?|результаты?|исходы?|(?:your )?(?:options|choices)(?: are)?|варианты|(?:roll|бросок) \| \p{L}+):?$/iu;
/** A result's own line is read with the rest of the move's words, since choices may follow it. */
const DETAILS = MOVE.fields.filter(({ path }) => !path.endsWith(".text"));

export function hasMoveWords(whole: string): boolean {
  const text = whole.slice(0, LIMITS.wording);
  return (
    TRIGGER.test(text) || findRoll(text) !== undefined || labelsIn(text).length > 0 || LEAD_IN.test(text)
  );
}

/** Whether the line has a move's name, and its wording after that. */
export function opensWithName(entry: Entry): boolean {
  const [name, rest] = nameAndRest(entry);
  return name !== "" && (TRIGGER.test(rest) || findRoll(rest) !== undefined);
}

export function readMoves(entries: Entry[], context: ListContext): Sheet[] {
  const isName = (entry: Entry): boolean =>
    (entry.role ?? "move") === "move" && !hasMoveWords(entry.text) && !nameAndRest(entry)[1];
  const areNames = entries.every(
    (entry) => isName(entry) && (entry.marker !== "none" || !/ .* .*\.$/.test(entry.text.slice(-200))),
  );
  const named = entries.filter(
    (entry) => areNames || (entry.marker === "inline" && isName(entry) && entry.text.includes(",")),
  );
  const itemOf = ({ text }: Entry): Sheet => namedMove(bare(text));
  const moves = readShortEntries(named, context, { form: MOVE, role: "move", itemOf });
  const written = areNames ? [] : entries.filter((entry) => !named.includes(entry));
  return [...moves, ...draftsOf(written, context).map((draft) => moveOf(draft, context))];
}

function draftsOf(entries: Entry[], { warn, leave, skip, room, spill }: ListContext): Draft[] {
  const drafts: Draft[] = [];
  for (const [index, entry] of entries.entries()) {
    const last = drafts.at(-1);
    const [name, rest] = nameAndRest(entry);
    if (!entry.role && last?.details.take(entry.text, DETAILS)) last.pieces.push(pieceOf(entry, "more"));
    else if (!entry.role && LEAD_IN.test(entry.text)) skip(entry);
    else {
      const next = entries[index + 1];
      const opens = entry.role
        ? entry.role === "move"
        : name
          ? opensMove(entry, rest, next, last)
          : opensUnnamed(entry, last);
      const isStray = opens === "guess" && entry.isLoose && rest !== "" && !entry.lead;
      if (isStray || (!opens && !last && !hasMoveWords(entry.text))) leave(entry);
      else if (!opens && last) {
        last.length += entry.text.length;
        if (last.length <= LIMITS.wording) last.lines.push(entry);
        else spill([entry], last.name);
      } else if (drafts.length >= room) {
        spill(entries.slice(index));
        break;
      } else {
        const words = name ? rest : entry.text;
        const pieces = name ? [pieceOf({ ...entry, text: name }, "move", "name", "stat")] : [];
        const lines = words
          ? [{ ...partOf(entry, words.slice(0, LIMITS.wording)), role: name ? undefined : entry.role }]
          : [];
        if (words.length > LIMITS.wording) spill([partOf(entry, words.slice(LIMITS.wording))], name);
        if (opens === "guess") warn("guessed", { text: name, kind: [MOVE.term] }, ...pieces);
        drafts.push({ name, head: entry, lines, details: new FieldLines(), pieces, length: words.length });
      }
    }
  }
  return drafts;
}

function nameAndRest(entry: Entry): [name: string, rest: string] {
  const { text } = entry;
  if (opensWithResult(text) || entry.marker === "rest") return ["", ""];
  const parting = /[:.] | \p{Pd} | \| |(?<=[!?]) /u.exec(text.slice(0, LONGEST_NAME));
  const [name = "", rest = ""] = markedName(entry) ??
    RUN_IN.exec(text)?.slice(1) ?? [
      bare(text.slice(0, parting?.index)),
      parting ? afterSeparator(text.slice(parting.index)) : "",
    ];
  // "**Выбить долг** (+Мощь)"
  if (/^\([^()]{1,30}\)$/.test(rest) && !hasMoveWords(name)) return [text, ""];
  const isName =
    name.length <= LONGEST_NAME &&
    (entry.lead !== "" || !ABOUT_YOU.test(name)) &&
    !hasMoveWords(statAfterName(name).name) &&
    !pickIn(name);
  return isName ? [name, rest] : ["", ""];
}

/** A second trigger with a roll of its own. */
function opensUnnamed({ text }: Entry, last: Draft | undefined): boolean {
  const rolls = (words: string): boolean => findRoll(words) !== undefined;
  return (
    TRIGGER.test(text) && rolls(text) && (last?.lines.slice(0, 3).some((line) => rolls(line.text)) ?? false)
  );
}

/** "guess" where a name is followed by words that have neither a trigger nor a roll. */
function opensMove(
  entry: Entry,
  rest: string,
  next: Entry | undefined,
  last: Draft | undefined,
): boolean | "guess" {
  const { text, marker, lead, gap } = entry;
  const isBare = !/[.,:;]$/.test(text);
  const above = last?.lines.at(-1)?.text ?? "";
  const isLikeLast = !last || (last.head.marker === marker && Boolean(last.head.lead) === Boolean(lead));
  const isOption =
    isListed(entry) && last !== undefined && (!isLikeLast || above.endsWith(":") || (!gap && isInList(last)));
  const nextOpens = next !== undefined && hasMoveWords(next.text) && !nameAndRest(next)[0];
  if (marker === "caption" || marker.startsWith("heading")) {
    const headsAnother = next === undefined || next.marker === "caption" || (standsOut(next) && !nextOpens);
    return (rest !== "" || !headsAnother) && (nextOpens || isLikeLast || "guess");
  }
  if (last?.lines.length === 0 && standsOut(last.head) && marker === "none" && !lead) return false;
  if (findRoll(rest) ?? (TRIGGER.test(rest) && !isOption)) return true;
  if (isOption || !/^[\p{Lu}\d«"]/u.test(text)) return false;
  if (lead) return (!rest && nextOpens) || (last !== undefined && isLikeLast) || "guess";
  // The sentences of a move that has only its name so far.
  if (last?.lines.length === 0 && !isListed(entry) && (!isBare || rest)) return false;
  if (rest)
    return (
      (!last ||
        gap ||
        (isLikeLast && last.head.text !== last.name && (isListed(entry) || !/^[^:—–]*[.!?] /.test(text)))) &&
      "guess"
    );
  if (nextOpens && !opensWithResult(next.text)) return isBare || gap || text.length < 30;
  if (nextOpens)
    return isBare && !isListed(entry) && (gap || !last || statAfterName(text).stat !== undefined);
  // A move with no roll is a name over a sentence.
  const headsProse = next?.marker === "none" && /[.!]$/.test(next.text) && marker !== "bullet";
  return isBare && headsProse && !above.endsWith(":") && (gap || !last) && "guess";
}

/** Its last line is an option, and not a result. */
function isInList({ lines }: Draft): boolean {
  const line = lines.at(-1);
  return line !== undefined && isListed(line) && !opensWithResult(line.text);
}
