/** Where a list ends, in a text that marks only where it starts. */
import { FieldLines, splitLabel, type List, type Section } from "../forms/form.ts";
import type { Warn } from "../remarks.ts";
import { bare, trimEnd } from "../tidy.ts";
import { standsOut, type Line } from "./lines.ts";

interface OpenSection {
  section: Section;
  heading: Line;
  /** Its first line without a label. */
  first?: Line;
  /** It has no heading, and was opened by the label of an entry. */
  implied?: boolean;
}

/** A detail of the entry above, such as "Подход: Хитрый", or a bulleted part of its wording. */
export function belongsToEntry({ text, marker }: Line, { form, wordy = false }: List): boolean {
  const isChoice = marker === "bullet" ? !splitLabel(text)[0] : /^[+\p{Pd}−]\d \p{Ll}/u.test(text);
  return (wordy && isChoice) || new FieldLines().take(text, form.fields);
}

export function endsList(line: Line, { section, heading, first, implied }: OpenSection): boolean {
  if (!section.list) return false;
  if (implied) return !["bullet", "number"].includes(line.marker) || standsOut(line);
  // A line that is set like the list's heading, and unlike its entries, is the next heading.
  const style = styleOf(heading);
  if (first && style !== "none" && styleOf(line) === style && styleOf(first) !== style) return true;
  if (section.list.wordy || !first) return false;
  const isListed = ({ marker }: Line): boolean => marker === "bullet" || marker === "number";
  const isOwnField =
    line.marker === "none" && /^[^:]{1,30}:/.test(line.text) && !first.text.slice(0, 80).includes(":");
  return (
    isOwnField || (line.marker === "none" && (isListed(first) || (first.marker === "inline" && line.gap)))
  );
}

function styleOf({ marker, lead }: Line): string {
  return lead && !marker.startsWith("heading") ? `${marker} bold` : marker;
}

const LONGEST_NAME = 120;
const NOT_A_NAME =
  /^(?:https?|www\.|анкет|заявк|привет|здравствуй|hello|hi\b|application|fate\b|мафия|mafia\b)|:/i;
const ORNAMENTS = " =~*#_-—–═─━|·•★☆✦";

/** Finds the name among the lines above the first label, and warns if another might have been it. */
export function guessName(head: readonly Line[], warn: Warn): Line | undefined {
  const candidates = head.filter(({ text }) => text.length <= LONGEST_NAME && !NOT_A_NAME.test(nameIn(text)));
  const proper = candidates.filter(({ text }) => isCapitalised(text));
  const likely = proper.length > 0 ? proper : candidates;
  const chosen = likely.find(standsOut) ?? likely.at(-1);
  if (chosen && (likely.length > 1 || nameIn(chosen.text).split(" ").length > 5))
    warn("nameGuessed", { name: nameIn(chosen.text) });
  return chosen;
}

export function nameIn(text: string): string {
  let start = 0;
  while (start < text.length && ORNAMENTS.includes(text.charAt(start))) start++;
  return bare(trimEnd(text.slice(start), ORNAMENTS));
}

/** Particles, as in "Тони де Лука", are too short to count. */
function isCapitalised(text: string): boolean {
  return (text.match(/\p{L}{4,}/gu) ?? []).every((word) => /^\p{Lu}/u.test(word));
}
