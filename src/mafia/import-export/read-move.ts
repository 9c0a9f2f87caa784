/** Makes one move of its lines. */
import {
  sheet,
  type Entry,
  type FieldLines,
  type ListContext,
  type Sheet,
} from "../../import-export/text/forms/form.ts";
import type { Piece } from "../../import-export/text/pieces.ts";
import { described, firstWords } from "../../import-export/text/reading/entries.ts";
import { isListed } from "../../import-export/text/reading/lines.ts";
import { afterSeparator, capitalised, trimEnd } from "../../import-export/text/tidy.ts";
import { wordPattern } from "../../lib/words.ts";
import { readOutcomes, type Doubt } from "./move-outcomes.ts";
import { bodyOf, type Body, type Part } from "./move-results.ts";
import { findEffects, findRoll, statAfterName, type RollWords } from "./move-wording.ts";

export interface Draft {
  name: string;
  /** The line that it opens with. */
  head: Entry;
  lines: Entry[];
  details: FieldLines;
  pieces: Piece[];
  length: number;
}

const WHEN =
  "когда|если|(?:каждый|всякий) раз|в начале|в конце|when|whenever|if|at the (?:start|beginning|end)";
export const TRIGGER = new RegExp(`^(?:${WHEN})(?!\\p{L})`, "iu");
const ILLEGAL = /[([](?:незаконн\p{L}{1,3}(?: ход)?|illegal)[)\]]/iu;
const NO_ROLL = wordPattern("без броска|no roll");
/** The comma that ends a trigger, and not one before a clause of its own. */
const TRIGGER_END = /: |:$|,(?! (?:что|чтобы|как|кто|где|котор\p{L}+|или|но|or|but|who|which) )/u;

export function namedMove(name: string): Sheet {
  return { ...sheet("move", name), isNamedOnly: true };
}

export function moveOf(
  { name: heading, lines, details, pieces }: Draft,
  { warn, leave }: ListContext,
): Sheet {
  const given = details.values() ?? {};
  const { name: own, stat } = statAfterName(heading.replace(ILLEGAL, "").trim());
  if (lines.length === 0 && Object.keys(given).length === 0) return { ...namedMove(own), pieces };

  const name = own || firstWords(lines[0]?.text ?? "");
  const doubt: Doubt = (code, text, ...about) => warn(code, { name, text }, ...about);
  const body = bodyOf(lines);
  const opening = joined(body.opening.parts);
  const roll = findRoll(opening);
  const hasResults = body.passages.length > 0;
  // "Roll +Wits instead of +Might" changes another move.
  const isRolled = hasResults || (roll !== undefined && !/вместо|instead/i.test(opening)) || "stat" in given;
  const trigger = isRolled ? splitAtRoll(body, roll) : splitAtTrigger(body);
  const outcomes = readOutcomes(body.passages, body.opening.list, doubt);

  const [kept, stray] = [true, false].map((isOwn) =>
    outcomes.unused.filter((part) => body.opening.list.includes(part) === isOwn),
  );
  for (const { entry } of stray ?? []) leave(entry);
  const odd = body.passages.filter(({ bands }) => bands.length === 0).flatMap(({ parts }) => parts);
  const remarks = [...body.remarks, ...(kept ?? []), ...odd].sort(
    (first, second) => first.piece.at - second.piece.at,
  );
  for (const part of odd) Object.assign(part, { text: part.piece.text, isSure: false });
  for (const { piece } of remarks)
    Object.assign(piece, {
      role: piece.role === "trigger" ? "trigger" : "remark",
      paths: [...(piece.paths ?? []), "description"],
    });

  const parts = [body.opening, ...body.passages].flatMap((passage) => [...passage.parts, ...passage.list]);
  const all = [
    ...new Set(
      [...parts, ...body.remarks].filter((part) => !stray?.includes(part)).map(({ piece }) => piece),
    ),
  ];
  const rollPieces = all.filter(({ role }) => role === "trigger");
  if (!own) warn("unnamed", { name }, ...all.slice(0, 1));
  if (isRolled && (roll?.isUnsure ?? !(stat ?? given.roll ?? given.stat)))
    warn("moveRoll", { name }, ...rollPieces);
  if (isRolled && !hasResults && Object.keys(given).length === 0) warn("noResults", { name }, ...rollPieces);
  for (const { text, piece, isSure } of [
    ...body.passages.flatMap((passage) => passage.parts),
    ...body.remarks,
  ])
    if (!isSure) doubt("resultUnsure", piece.text || text, piece);
  for (const { text, piece } of isRolled ? body.opening.parts : []) {
    // "When you take a wound" orders nothing, but a cost may follow it.
    const { effects, unsure } = findEffects(TRIGGER.test(text) ? text.replace(/^[^,]*/, "") : text);
    if (effects.length > 0 || unsure) doubt("effectUnsure", text, piece);
  }

  const rollValues = isRolled
    ? { roll: (stat ?? given.stat) ? "stat" : "ask", ...(stat && { stat }), ...roll?.values }
    : { roll: "none" };
  const illegal = ILLEGAL.test(heading + opening);
  const values = {
    ...rollValues,
    trigger,
    illegal,
    ...(body.passages.length > 0 && outcomes.values),
    ...given,
  };
  const description = remarks.map(({ text, entry }) =>
    isListed(entry) && text === entry.text ? `• ${text}` : text,
  );
  return { ...described("move", name, values, description), pieces: [...pieces, ...all] };
}

function joined(parts: Part[]): string {
  return parts.map(({ text }) => text).join(" ");
}

/** Returns the trigger, which is what stands before the roll. What follows the roll describes the move. */
function splitAtRoll({ opening: { parts }, remarks }: Body, roll: RollWords | undefined): string {
  const { start = Infinity, end = Infinity } = roll ?? {};
  const isTriggerBelow = start === 0 && parts.some(({ text }) => TRIGGER.test(text));
  let from = 0;
  const words = parts.flatMap((part) => {
    const { text, piece, entry } = part;
    const isTold = entry.role === "trigger" || (isTriggerBelow && TRIGGER.test(text));
    const isAfter = from >= end;
    const [before, after] =
      isTold && isAfter
        ? [text, ""]
        : [text.slice(0, Math.max(0, start - from)), text.slice(Math.max(0, end - from))];
    if (!isAfter || isTold)
      Object.assign(piece, { role: "trigger", paths: ["trigger", "roll", "stat", "modifier"] });
    if (/\p{L}/u.test(after)) remarks.push({ ...part, text: afterSeparator(after), isSure: true });
    from += text.length + 1;
    return before || [];
  });
  const trigger = words.join(" ").replace(/,? (?:то|then|and|и|or|или|you|ты) $/iu, "");
  return capitalised(trimEnd(trigger.replace(ILLEGAL, "").trim(), " ,.:;—–-("));
}

/** Returns the trigger of a move with no roll. The rest of its words become what always happens. */
function splitAtTrigger({ opening, passages }: Body): string {
  const [first] = opening.parts;
  const isTold = first?.entry.role === "trigger";
  const end = first && TRIGGER.test(first.text) ? first.text.search(TRIGGER_END) : -1;
  const trigger = first?.text.slice(0, isTold ? undefined : Math.max(0, end)) ?? "";
  if (first && trigger) {
    first.piece.paths = ["trigger"];
    first.text = afterSeparator(first.text.slice(trigger.length)).replace(/^(?:то|then) /, "");
  }
  for (const part of opening.parts) part.text = afterSeparator(part.text.replace(NO_ROLL, ""));
  passages.push({ ...opening, label: "success", bands: ["success"] });
  Object.assign(opening, { parts: [], list: [] });
  return capitalised(trigger);
}
