import { wordSet } from "../../lib/words.ts";

/**
 * Markup is reduced to text with these marks in it, and with "• " before a list item.
 * They are Unicode noncharacters, which no text is meant to contain.
 */
export const EMPHASIS_ON = "\uFDD0";
export const EMPHASIS_OFF = "\uFDD1";
/** Opens the title of a spoiler. */
export const CAPTION = "\uFDD2";
/** Opens a heading, once for each level. */
export const HEADING = "\uFDD3";
export const ANY_MARK = /[\uFDD0-\uFDD3]/g;

/** Receives the address of a link or a picture, which has no place in the text. */
export type KeepLink = (address: string) => void;

/** No part of a tag may hold a "[", so a failed match never looks past the next one. */
const TAG = /\[(\/?)(\*|[a-z]{1,12}[1-6]?)([= ][^[\]\n]*)?\]/gi;

const EMPHASIS = wordSet("b i u");
const CELLS = wordSet("td th");
const SPOILERS = wordSet("spoiler cut collapse hide");
const BLOCKS = wordSet(
  "list ul ol quote code pre table tr hr br p div center left right justify align block",
);
const INLINE = wordSet(`
  s strike color colour size font url email img sub sup indent mark abbr highlight bgcolor shadow glow float
  html noparse plain tt small big`);

/** What only looks like a tag, such as `[x]` or `[Мира]`, is text. */
export function stripBbcode(text: string, keepLink: KeepLink): string {
  return text.replace(TAG, (whole, slash: string, tag: string, attribute: string | undefined) => {
    const name = tag.toLowerCase();
    const value = (attribute ?? "").replace(/^(?: \w+)?=|["']/g, "").trim();
    if (EMPHASIS.has(name) && !attribute) return slash ? EMPHASIS_OFF : EMPHASIS_ON;
    if (CELLS.has(name)) return slash ? "\t" : "";
    if (SPOILERS.has(name)) return value ? `\n${CAPTION}${value}\n` : "\n";
    if (name === "*" || name === "li") return slash ? "\n" : "\n• ";
    if (/^(?:h[1-6]?|heading)$/.test(name)) return slash ? "\n" : `\n${HEADING}`;
    if (name === "url" && value) keepLink(value);
    // A picture's address is its content, which would otherwise run into the words beside it.
    if (BLOCKS.has(name) || name === "img") return "\n";
    return INLINE.has(name) ? "" : whole;
  });
}

/** The text between two delimiters never holds one, so a failed match never looks past the next. */
const EMPHASES = [
  /\*\*(?=\S)([^*]+)\*\*/g,
  /(?<![\p{L}\d*])\*(?=\S)([^*]+)\*(?![\p{L}\d])/gu,
  /(?<![\p{L}\d])__(?=\S)([^_]+)__/gu,
  /(?<![\p{L}\d_])_(?=\S)([^_]+)_(?![\p{L}\d])/gu,
];
const SPANS = [/~~([^~]+)~~/g, /`([^`]+)`/g, /\|\|([^|]+)\|\|/g];
const LINK = /\[([^[\]]*)\]\((https?:[^()[\s]*)\)/g;
const ANY_MARKUP = /[\\>`#[*_~|]/;

/** Strips the markup of one line. Escaped characters become entities, to be decoded last. */
export function stripMarkdown(line: string, keepLink: KeepLink): string {
  if (!ANY_MARKUP.test(line)) return line;
  let text = line
    .replace(/\\([!-/:-@[-`{-~])/g, (_, character: string) => `&#${character.charCodeAt(0)};`)
    .replace(/^(?:> ?)+|^```\w*$|!(?=\[[^[\]]*\]\(http)|\\$/g, "")
    .replace(/^#{1,6}(?![#\d])/, (hashes) => HEADING.repeat(hashes.length))
    .replace(LINK, (_, label: string, address: string) => {
      keepLink(address);
      return label;
    });
  for (const span of SPANS) text = text.replace(span, "$1");
  for (const emphasis of EMPHASES) text = text.replace(emphasis, `${EMPHASIS_ON}$1${EMPHASIS_OFF}`);
  return text;
}
