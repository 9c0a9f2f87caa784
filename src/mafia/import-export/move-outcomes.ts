/** Gives each result its text, effects and choices. */
import type { Values } from "../../import-export/text/forms/form.ts";
import type { Piece } from "../../import-export/text/pieces.ts";
import { LIMITS, type WarningCode } from "../../import-export/text/remarks.ts";
import { capitalised, trimEnd } from "../../import-export/text/tidy.ts";
import { wordPattern } from "../../lib/words.ts";
import type { Effect, Option } from "../rules/move.ts";
import { BANDS, type Band } from "../rules/terms.ts";
import type { Part, Passage } from "./move-results.ts";
import { findEffects, isConditional, pickIn, type Pick } from "./move-wording.ts";

export type Doubt = (code: WarningCode, text: string, ...pieces: Piece[]) => void;

export interface Outcomes {
  values: Values;
  /** The items of lists that belong to no result. */
  unused: Part[];
}

/** What is held is spent later, and so its list is read and not picked from. */
const HOLD = wordPattern("holds?|запас~");

/** `shared` is a list that stands before the results. */
export function readOutcomes(passages: Passage[], shared: Part[], doubt: Doubt): Outcomes {
  for (const passage of passages) splitInlineList(passage);
  const lists = [shared, ...passages.map(({ list }) => list)];
  const picks = picksOf(passages, lists, doubt);
  const claimed = new Set([...picks.values()].map(({ list }) => list));
  const quoted = new Map(
    passages.map((passage, index) => [passage, quotedBy(passage, lists.slice(index + 1), claimed)]),
  );
  const values: Values = {};

  for (const band of BANDS) {
    // What a hit gives comes before what only the 10+ or the 7–9 adds to it.
    const own = passages
      .filter(({ bands }) => bands.includes(band))
      .sort((a, b) => b.bands.length - a.bands.length);
    const parts = own.flatMap((passage) => passage.parts);
    const listed = [...new Set(own.flatMap((passage) => quoted.get(passage) ?? []))];
    const { count, list } = choiceOf(
      own.flatMap((passage) => picks.get(passage) ?? []),
      doubt,
    );
    const words = parts
      .map(({ text }) => capitalised(text))
      .filter(Boolean)
      .join(" ");
    for (const part of [...parts, ...listed]) assign(part, band, "text");
    for (const part of list) assign(part, band, "options");
    Object.assign(values, {
      [`outcomes.${band}.text`]: [words, ...listed.map(({ text }) => `• ${text}`)].filter(Boolean).join("\n"),
      [`outcomes.${band}.effects`]: effectsOf(own, doubt),
      [`outcomes.${band}.picks`]: count,
      [`outcomes.${band}.options`]: list.slice(0, LIMITS.entries).map((part) => optionOf(part, doubt)),
    });
  }

  for (const [passage, list] of quoted) {
    const last = passage.parts.at(-1);
    // It leads into a list that another result picks from.
    if (last?.text.endsWith(":") && passage.list.length > 0 && list.length === 0 && !picks.has(passage))
      doubt("picksUnsure", last.text, last.piece);
    const isPlain = list.length < 2 || HOLD.test(textOf(passage)) || passages.length === 1;
    const isOrdered = list.some(({ text }) => findEffects(text).effects.length > 0);
    if (list[0] && (!isPlain || isOrdered))
      doubt("listOwner", list[0].text, ...list.map(({ piece }) => piece));
  }
  return { values, unused: lists.flat().filter(({ piece }) => !piece.paths) };
}

function textOf({ parts }: Passage): string {
  return parts.map(({ text }) => text).join(" ");
}

function assign({ piece }: Part, band: Band, field: "text" | "options"): void {
  const paths = field === "text" ? ["text", "effects", "picks"] : [field];
  const isHit = piece.role === "success" && band === "partial";
  piece.paths = [...(piece.paths ?? []), ...paths.map((path) => `outcomes.${band}.${path}`)];
  piece.role = field === "options" ? "option" : isHit ? "hit" : piece.role === "more" ? band : piece.role;
}

/** "выбери одно: это или то" */
function splitInlineList({ parts, list }: Passage): void {
  const index = parts.findIndex(({ text }) => pickIn(text) !== undefined && /: \S/.test(text));
  const part = parts[index];
  if (!part || list.length > 0) return;
  const colon = part.text.indexOf(": ", pickIn(part.text)?.at);
  const rest = part.text.slice(colon + 2);
  const partings = [
    /; (?:или |либо |or )?| [•|/] /iu,
    /, (?:или |либо |or )?| (?:или|либо|or) /iu,
    /,? (?:или|либо|or) /iu,
  ];
  // Commas part three or more choices, unless they are Russian, whose commas also stand inside them.
  const [, byCommas = [], byOr = []] = partings.map((parting) => rest.split(parting));
  const isEnglishRow =
    /, or /.test(rest) || !/, (?:что|чтобы|как|но|а|котор|если|когда|but|if|when|and|which)/iu.test(rest);
  const texts = [rest.split(partings[0] ?? ""), isEnglishRow ? byCommas : byOr].find(
    (each) => each.length > 1,
  );
  if (colon < 0 || !texts) return;
  const isSure = part.isSure && (texts !== byCommas || byOr.length > 1) && texts.length > 1;
  list.push(...texts.map((text) => ({ ...part, text, isSure, piece: { ...part.piece, text } })));
  part.piece.text = part.piece.text.slice(0, -rest.length).trim();
  part.text = part.text.slice(0, colon + 1);
}

interface Choice extends Pick {
  list: Part[];
  part: Part;
}

/** A result picks from the list under it, or else from the next one, or else from the last above it. */
function picksOf(passages: Passage[], lists: Part[][], doubt: Doubt): Map<Passage, Choice> {
  const picks = new Map<Passage, Choice>();
  const isSole = lists.filter((list) => list.length > 0).length === 1;
  for (const [index, passage] of passages.entries()) {
    const { parts } = passage;
    const [stated] = parts.flatMap((part) => {
      const pick = pickIn(part.text, { afterAnother: picks.size > 0 || part === parts[0] });
      return pick ? { ...pick, part } : [];
    });
    const [told] = passage.list.filter(({ entry }) => entry.role === "option");
    const pick = stated ?? (told && picks.size === 0 ? { count: 1, at: 0, part: told } : undefined);
    if (!pick || passage.bands.length === 0) continue;
    const below = lists.slice(index + 1).find((list) => list.length > 0);
    const list = below ?? lists.findLast((each) => each.length > 0);
    const isAmbiguous =
      list !== passage.list && !isSole && lists.slice(0, index + 1).some((each) => each.length > 0);
    if (!list && pick.needsList) doubt("picksUnsure", pick.part.text, pick.part.piece);
    if (!list) continue;
    if (isAmbiguous || list.some(({ isSure }) => !isSure))
      doubt("listOwner", list[0]?.text ?? "", ...list.map(({ piece }) => piece));
    const isSure = pick.part.isSure && !isAmbiguous;
    picks.set(passage, { ...pick, list: isSure ? list : list.map((part) => ({ ...part, isSure })) });
  }
  return picks;
}

/** The narrower result overrides the count of the wider one, or adds to it. */
function choiceOf(choices: Choice[], doubt: Doubt): { count: number; list: Part[] } {
  const last = choices.at(-1);
  if (!last) return { count: 0, list: [] };
  const count = last.count + (last.isAdded ? (choices.at(-2)?.count ?? 0) : 0);
  const hasTwoLists = choices.some(({ list }) => list[0]?.piece !== last.list[0]?.piece);
  if (last.isUnusual || hasTwoLists || (count > last.list.length && Number.isFinite(count)))
    doubt("picksUnsure", last.part.text, last.part.piece);
  return { count: Math.min(count, last.list.length), list: last.list };
}

/** The list that stays in a result's text, since nothing is picked from it. */
function quotedBy(passage: Passage, below: Part[][], claimed: Set<Part[]>): Part[] {
  const text = textOf(passage);
  const list = (HOLD.test(text) ? below.find((each) => each.length > 0) : passage.list) ?? [];
  const isClaimed = [...claimed].some(([first]) => first?.piece === list[0]?.piece);
  const isApart = list[0]?.entry.gap && /[^:]$/.test(text) && !HOLD.test(text);
  return (isClaimed && (!HOLD.test(text) || pickIn(text)?.needsList)) || isApart ? [] : list;
}

function optionOf(part: Part, doubt: Doubt): Option {
  const text = capitalised(trimEnd(part.text.replace(/[,;] (?:или|либо|or)$/i, ""), " ,;."));
  const { effects, unsure } = findEffects(text);
  if (unsure) doubt("effectUnsure", unsure, part.piece);
  return { text, effects: part.isSure ? effects : [] };
}

/** "On a hit, take 1 buck. On a 10+, take 2 instead" orders one of the two, and not both. */
function effectsOf(passages: Passage[], doubt: Doubt): Effect[] {
  const parts = passages.flatMap((passage) => passage.parts);
  const found = passages.flatMap((passage) => {
    const sentences = passage.parts.map(({ text }) => text);
    return passage.parts.map((part, index) => {
      const own = findEffects(part.text);
      const isHedged = own.effects.length > 0 && !part.entry.role && isConditional(sentences, index);
      return isHedged ? { part, effects: [], unsure: part.text } : { part, ...own };
    });
  });
  const kinds = passages.map((passage) =>
    found.flatMap(({ part, effects }) => (passage.parts.includes(part) ? effects : [])),
  );
  const isReplaced =
    parts.some(({ text }) => /вместо|instead/i.test(text)) ||
    (new Set(passages.map(({ label }) => label)).size > 1 &&
      kinds
        .slice(1)
        .flat()
        .some(({ kind }) => kinds[0]?.some((first) => first.kind === kind)));
  return found.flatMap(({ part, effects, unsure }) => {
    if (unsure ?? (isReplaced && effects.length > 0)) doubt("effectUnsure", unsure ?? part.text, part.piece);
    return part.isSure && !isReplaced ? effects : [];
  });
}
