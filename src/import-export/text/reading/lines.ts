import { decodeHTMLStrict } from "entities/decode";
import { ANY_MARK, CAPTION, EMPHASIS_OFF, EMPHASIS_ON, HEADING, stripBbcode, stripMarkdown, type KeepLink } from "../markup.ts";
import { stripHtml } from "../html.ts";
import { hasWords, singleSpaced, trimEnd } from "../tidy.ts";

/** A line as its reader would see it, with what its markup said about it. */
export interface Line {
  text: string;
  /** The bold or italic words that open it. */
  lead: string;
  /** What stands before it. `inline` is for the rest of a line that opened with a label. */
  marker: "none" | "bullet" | "number" | "caption" | "inline" | `heading${number}`;
  /** It follows an empty line. */
  gap: boolean;
}

export interface Page {
  lines: Line[];
  /** The addresses of links and pictures. */
  links: string[];
}

const NUMBERING =
  /^(?:\(?(?:\d{1,2}(?:\.\d{1,2}){0,2}|[IVX]{1,4})[.)](?!\d)|\d\.\d(?= \p{L})|[➀-➓①-⑳❶-❿]|#\d{1,2}) ?/u;
/** A plus or a dash before a digit is a sign. */
const BULLET =
  /^(?:[•◦‣⁃∙·▪▫◆◇♦►▸▶➤➢→⇒★☆✦✧❖✓\uF0A7\uF0B7]|[●○■□*](?= ?[^ ●○■□*])|[+\p{Pd}−](?![\d\p{Pd}])) ?/u;
/** Discord colours the text of a code block with terminal codes. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{1,20}m/gu;
const INVISIBLE = /[\p{Cc}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/gu;

/** Reads BBCode, Markdown, HTML, plain text, or any mixture of them. */
export function pageOf(source: string): Page {
  const links = new Set<string>();
  const keepLink: KeepLink = (address) => void links.add(decodeHTMLStrict(address));
  const text = source
    .normalize()
    .replace(COLOUR_CODE, "")
    .replace(ANY_MARK, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");

  const lines: Line[] = [];
  let previous: Line | undefined;
  for (const raw of stripBbcode(stripHtml(text, { keepLink }), keepLink).split("\n")) {
    const line = lineOf(raw, keepLink);
    // <li><p> puts a bullet on one line and its text on the next.
    if (previous?.text === "" && previous.marker === "bullet" && line.marker === "none")
      line.marker = "bullet";
    line.gap = !previous || !hasWords(previous.text);
    if (hasWords(line.text)) lines.push(line);
    previous = line;
  }
  return { lines, links: [...links] };
}

export function plainLine(text: string): Line {
  return { text, lead: "", marker: "none", gap: false };
}

/** A heading, or a line that is bold from end to end. */
export function standsOut({ text, lead, marker }: Line): boolean {
  return lead === text || marker.startsWith("heading");
}

function lineOf(raw: string, keepLink: KeepLink): Line {
  if (!raw.trim()) return plainLine("");
  // The cells of a table's row are joined by bars, however they were parted.
  const cells = raw.split("\t").map(singleSpaced);
  const joined = cells.filter(Boolean).join(" | ");
  const marked = stripMarkdown(joined, keepLink);
  const whole = visible(marked);
  const prefix = NUMBERING.exec(whole)?.[0] ?? BULLET.exec(whole)?.[0] ?? "";
  const text = trimEnd(whole.slice(prefix.length).replace(/^[| ]+/, ""), "|# ");

  const [opened, closed] = [marked.indexOf(EMPHASIS_ON), marked.indexOf(EMPHASIS_OFF)];
  const opensLine = opened >= 0 && !/\p{L}{2}/u.test(marked.slice(0, opened));
  const leadEnd = closed < 0 ? whole.length : visible(marked.slice(0, closed)).length;
  const lead = opensLine
    ? text.slice(0, Math.max(0, leadEnd - whole.indexOf(text.charAt(0), prefix.length)))
    : "";
  return { text, lead, marker: markerOf(marked, prefix), gap: false };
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
