import { decodeHTMLStrict } from "entities/decode";
import { stripHtml } from "../html.ts";
import {
  ANY_MARK,
  CAPTION,
  EMPHASIS_OFF,
  EMPHASIS_ON,
  FOLD_OFF,
  FOLD_ON,
  HEADING,
  HIDE_ON,
  LINK,
  SECRET_ON,
  STRIKE,
  stripBbcode,
  stripMarkdown,
} from "../markup.ts";
import { partOf, type Line } from "../pieces.ts";
import { LIMITS, Unreadable } from "../remarks.ts";
import { hasWords, singleSpaced, trimEnd } from "../tidy.ts";
import { foldUnder, markSecrets, mayHeadSecret, maySaySecret, secretLabelOf } from "./secrets.ts";

export type Page = readonly Line[];

const NUMBERING =
  /^(?:\(?(?:\d{1,2}(?:\.\d{1,2}){0,2}|[IVX]{1,4})[.)](?!\d)|\d\.\d(?= \p{L})|[➀-➓①-⑳❶-❿]|#\d{1,2}) ?/u;
/** A plus or a dash before a digit is a sign. */
const BULLET =
  /^(?:[•◦‣⁃∙·▪▫◆◇♦►▸▶➤➢→⇒★☆✦✧✴✶❖✓\uF0A7\uF0B7]|[●○■□*](?= ?[^ ●○■□*])|[+\p{Pd}−](?![\d\p{Pd}]))\uFE0F? ?/u;
const CHECKBOX = /^(?:[-*+•] ?)?(?:[☐☑☒❏❑◯⬜✅✔]\uFE0F?|\[[ xх✓]?\]|\([ x]?\)) ?(?=[\p{L}«"“]{2})/iu;
/** Text taken from a PDF has letters for its checkboxes and bullets. */
const LETTER_BOX = /^[Oo] (?=\p{Lu}\p{L})/u;
const BOXES = /[☐☒☑□■○●]/;
/** Discord colours the text of a code block with terminal codes. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{1,20}m/gu;
const INVISIBLE = /[\p{Cc}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/gu;

const STRUCK = new RegExp(`${STRIKE}([^${STRIKE}]*)${STRIKE}|(?<!~)~~(?=[^\\s~])([^~]+)~~`, "g");
const FOLD = new RegExp(`([${FOLD_ON}${HIDE_ON}${SECRET_ON}${FOLD_OFF}])`);

/** Reads BBCode, Markdown, HTML, plain text, or any mixture of them. */
export function pageOf(source: string): Page {
  const text = source
    .normalize()
    .replace(COLOUR_CODE, "")
    .replace(ANY_MARK, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
  const marked = stripBbcode(stripHtml(text));
  const filled = marked
    .split("\n")
    .map((row) => row.trim())
    .filter(Boolean);
  if (filled.length > LIMITS.lines || filled.join("").length > LIMITS.text) throw tooLong();

  const hasLetterBoxes = filled.filter((row) => LETTER_BOX.test(row)).length > 1;
  const lines: Line[] = [];
  /** What opened each of the spoilers that a line is in. */
  const folds: string[] = [];
  let previous: Line | undefined;
  let opensFold = false;
  for (const row of rowsOf(marked)) {
    const parts = row.split(FOLD);
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 1) opensFold = part !== FOLD_OFF;
      if (part === FOLD_OFF) folds.pop();
      else if (index % 2 === 1) folds.push(folds.at(-1) === SECRET_ON ? SECRET_ON : inherited(part, folds));
      if (index % 2 === 1 || (parts.length > 1 && !hasWords(part))) continue;

      const line = lineOf(part.replace(STRUCK, ""), hasLetterBoxes);
      const isTitle = line.marker === "caption" || (opensFold && secretLabelOf(line) !== undefined);
      const fold = isTitle && folds.at(-1) !== SECRET_ON && foldUnder(line.text);
      if (fold) folds.splice(-1, 1, fold);
      opensFold &&= line.marker === "caption" || !line.text;
      Object.assign(line, secrecyOf(line, folds.at(-1)));
      // <li><p> puts a bullet on one line and its text on the next.
      if (previous?.text === "" && previous.marker === "bullet" && line.marker === "none")
        line.marker = "bullet";
      line.gap = !previous || !hasWords(previous.text);
      const isTrack = BOXES.test(line.text) && /^\P{N}{1,20}$/u.test(lines.at(-1)?.text ?? "");
      if (hasWords(line.text) || isTrack) lines.push(line);
      else if (line.links)
        lines.push({ ...line, text: line.links.join(" "), links: undefined, role: line.role ?? "notes" });
      const struck = visible(
        [...part.matchAll(STRUCK)].map(([, tagged, plain]) => tagged ?? plain).join(" "),
      );
      if (hasWords(struck))
        lines.push({ ...partOf(line, struck), role: line.role ?? "notes", isStruck: true });
      // Each fold in a row makes a line of its own.
      if (lines.length > LIMITS.lines) throw tooLong();
      previous = hasWords(struck) ? lines.at(-1) : line;
    }
  }
  return unwrapped(unhidden(lines));
}

function tooLong(): Unreadable {
  return new Unreadable("tooLong", { lines: LIMITS.lines, most: LIMITS.text });
}

/** Words struck out over several lines are struck out on each. */
function rowsOf(marked: string): string[] {
  const text = marked.replace(/\n\s*\n/g, "\n\n").split(STRIKE);
  const struck = text.map((part, index) =>
    index % 2 && index < text.length - 1 ? part.replaceAll("\n", `${STRIKE}\n${STRIKE}`) : part,
  );
  return markSecrets(struck.join(STRIKE)).split("\n");
}

/** A label or a heading for the GM is left to the reader, who knows where its section ends. An item of a list ends with its line. */
function secrecyOf(line: Line, fold: string | undefined): Pick<Line, "role" | "isHidden"> {
  const label = secretLabelOf(line);
  const isItem = line.marker === "bullet" && !standsOut(line) && !line.text.endsWith(":");
  if (fold === SECRET_ON || (label && isItem && label !== line.text))
    return { role: "gmNotes", isHidden: false };
  const isUnlabelled = !label && (isItem || !mayHeadSecret(line.text));
  return fold === HIDE_ON || (isUnlabelled && maySaySecret(line.text))
    ? { role: "gmNotes", isHidden: true }
    : {};
}

function inherited(mark: string, folds: string[]): string {
  return mark === FOLD_ON ? (folds.at(-1) ?? mark) : mark;
}

/** A post that is hidden whole is only hidden from guests. */
function unhidden(lines: Line[]): Line[] {
  if (lines.filter(({ role }) => !role).length > 2) return lines;
  return lines.map((line) =>
    line.isHidden && !maySaySecret(line.text) ? { ...line, role: undefined, isHidden: false } : line,
  );
}

/** A heading, or a line that is bold from end to end. */
export function standsOut({ text, lead, marker }: Line): boolean {
  return lead === text || marker.startsWith("heading");
}

export function isListed({ marker }: Line): boolean {
  return marker === "bullet" || marker === "number";
}

function lineOf(raw: string, hasLetterBoxes: boolean): Line {
  if (!raw.trim()) return { text: "", lead: "", marker: "none", gap: false, at: -1 };
  // The cells of a table's row are joined by bars, however they were parted.
  const cells = raw.split("\t").map(singleSpaced);
  const joined = cells.filter(Boolean).join(" | ");
  const marked = stripMarkdown(joined);
  const whole = visible(marked);
  const prefixes = [NUMBERING, CHECKBOX, BULLET, ...(hasLetterBoxes ? [LETTER_BOX] : [])];
  const prefix = prefixes.map((pattern) => pattern.exec(whole)?.[0]).find(Boolean) ?? "";
  const text = trimEnd(whole.slice(prefix.length).replace(/^[| ]+/, ""), "|#¶§ ");

  const [opened, closed] = [marked.indexOf(EMPHASIS_ON), marked.indexOf(EMPHASIS_OFF)];
  const opensLine = opened >= 0 && !/\p{L}{2}/u.test(marked.slice(0, opened).replace(ANY_MARK, ""));
  const leadEnd = closed < 0 ? whole.length : visible(marked.slice(0, closed)).length;
  const lead = opensLine
    ? text.slice(0, Math.max(0, leadEnd - whole.indexOf(text.charAt(0), prefix.length)))
    : "";
  const links = marked.split(LINK).flatMap((part, index) => (index % 2 ? decodeHTMLStrict(part) : []));
  return {
    text,
    lead,
    marker: markerOf(marked, prefix),
    gap: false,
    at: -1,
    ...(links.length > 0 && { links }),
  };
}

function visible(marked: string): string {
  return singleSpaced(decodeHTMLStrict(marked.replace(ANY_MARK, "")))
    .replace(INVISIBLE, "")
    .trim();
}

function markerOf(marked: string, prefix: string): Line["marker"] {
  if (marked.startsWith(CAPTION)) return "caption";
  if (marked.startsWith(HEADING)) return `heading${marked.lastIndexOf(HEADING) + 1}`;
  if (!prefix) return "none";
  return NUMBERING.test(prefix) ? "number" : "bullet";
}

/** No sentence ends with one of these. */
const DANGLING =
  / (?:[Oo]n an?|an?|the|and|or|of|my|your|I|when|if|и|или|но|[вВ]|[нН]а|[пП]ри|с|к|по|из|от|за|для|что|когда|если)$/;
const LABELLED = /^[^:.!?]{1,30}:/;
/** A rating, a result or an address opens a line of its own, even in lower case. */
const OPENS_OWN =
  /^(?:\p{L}+ ?[:=(|\p{Pd}]? ?[+−-]?\d[^\p{L}]{0,4}(?:$|[,;])|(?:on an?|на|при|от) (?:\d|miss|hit|провал|успе)|https?:)/iu;

/** Joins the lines that an editor or a PDF has broken in the middle of a sentence or a list. */
function unwrapped(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const [above, last] = [lines[index - 1], whole.at(-1)];
    const mayJoin = above && last && !line.gap && line.role === last.role && !standsOut(last);
    const sign = above && line.marker === "bullet" && /(?:roll|брось|2[dк]6)$/i.test(above.text) ? "+" : "";
    if (mayJoin && last.marker !== "caption" && (sign || carriesOn(last.text, above.text, line)))
      Object.assign(last, {
        text: `${last.text} ${sign}${line.text}`,
        links: [...(last.links ?? []), ...(line.links ?? [])],
      });
    else whole.push({ ...line });
  }
  return whole;
}

/** `above` is the last line of the `paragraph` so far. */
function carriesOn(paragraph: string, above: string, line: Line): boolean {
  const { text, marker, lead } = line;
  if (marker !== "none" || secretLabelOf(line)) return false;
  const isLabelled = LABELLED.test(text);
  if (DANGLING.test(above) && above.length > 20) return !isLabelled || /^[\p{Ll}\d]/u.test(text);
  if (OPENS_OWN.test(text)) return false;
  const opening = paragraph.slice(0, 200);
  if (above.endsWith(",") && LABELLED.test(opening) && !isLabelled && /^\p{Ll}/u.test(text)) return true;
  // A list with semicolons is cut at them, and not at the ends of its lines.
  if (
    /^[^:]{1,30}: [^;]+;/.test(`${opening} ${text}`.slice(0, 400)) &&
    !isLabelled &&
    !lead &&
    !/\d/.test(text)
  ) {
    const width = paragraph === above ? Infinity : Math.min(paragraph.length - above.length, 60);
    const isFull = above.length >= width * 0.8 || (above.length >= 30 && text.includes(";"));
    if (above.endsWith(";") || (/[\p{L},]$/u.test(above) && isFull)) return true;
  }
  const isUnfinished = paragraph.length >= 30 && !/[.!?:;]$/.test(above) && !/^\p{Ll}/u.test(opening);
  return isUnfinished && /^\p{Ll}/u.test(text) && !/^\p{L}+(?: \p{L}+)?:/u.test(text);
}
