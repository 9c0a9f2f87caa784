/** Where a list ends, in a text that marks only where it starts. */
import { FieldLines, splitLabel } from "../forms/field-lines.ts";
import type { List, Section } from "../forms/form.ts";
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
