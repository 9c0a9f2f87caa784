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
/** These open a spoiler, a forum's `[hide]` and text for the GM, and the last closes any of them. */
export const FOLD_ON = "\uFDD4";
export const HIDE_ON = "\uFDD5";
export const SECRET_ON = "\uFDD6";
export const FOLD_OFF = "\uFDD7";
/** Stands on both sides of the address of a link or a picture, which has no place in the words. */
export const LINK = "\uFDD8";
/** Stands on both sides of words that are struck out. */
export const STRIKE = "\uFDD9";
export const ANY_MARK = /\uFDD8[^\uFDD8]*\uFDD8|[\uFDD0-\uFDD9]/g;

export function markLink(address: string): string {
  return `${LINK}${address.replace(/[\s*_~`[\]()|]/g, (sign) => `&#${sign.charCodeAt(0)};`)}${LINK}`;
}

/** No part of a tag may hold a "[", so a failed match never looks past the next one. */
const TAG = /\[(\/?)(\*|[a-z]{1,12}[1-6]?)([= ][^[\]\n]*)?\]/gi;

const EMPHASIS = wordSet("b i u");
const CELLS = wordSet("td th");
const SPOILERS = wordSet("spoiler cut collapse");
const SECRETS = wordSet("gm secret private whisper");
const BLOCKS = wordSet(
  "list ul ol quote code pre table tr hr br p div center left right justify align block",
);
const INLINE = wordSet(`
  color colour size font url email img sub sup indent mark abbr highlight bgcolor shadow glow float
  html noparse plain tt small big`);

/** What only looks like a tag, such as `[x]` or `[Мира]`, is text. */
export function stripBbcode(text: string): string {
  return text.replace(TAG, (whole, slash: string, tag: string, attribute: string | undefined) => {
    const name = tag.toLowerCase();
    const value = (attribute ?? "").replace(/^(?: \w+)?=|["']/g, "").trim();
    if (EMPHASIS.has(name) && !attribute) return slash ? EMPHASIS_OFF : EMPHASIS_ON;
    if (name === "s" || name === "strike") return STRIKE;
    if (CELLS.has(name)) return slash ? "\t" : "";
    if (name === "hide" || SECRETS.has(name)) return slash ? FOLD_OFF : name === "hide" ? HIDE_ON : SECRET_ON;
    if (SPOILERS.has(name)) return slash ? `${FOLD_OFF}\n` : `\n${FOLD_ON}${value && `${CAPTION}${value}\n`}`;
    if (name === "*" || name === "li") return slash ? "\n" : "\n• ";
    if (/^(?:h[1-6]?|heading)$/.test(name)) return slash ? "\n" : `\n${HEADING}`;
    if (name === "url" && value) return markLink(value);
    // A picture's address is its content, which would otherwise run into the words beside it.
    if (BLOCKS.has(name) || name === "img") return "\n";
    return INLINE.has(name) ? "" : whole;
  });
}

/** The text between two delimiters never holds one, so a failed match never looks past the next. */
const EMPHASES = [
  /'''(?=\S)([^']+)'''/g,
  /\*\*(?=\S)([^*]+)\*\*/g,
  /(?<![\p{L}\d*])\*(?=\S)([^*]+)\*(?![\p{L}\d])/gu,
  /(?<![\p{L}\d])__(?=\S)([^_]+)__/gu,
  /(?<![\p{L}\d_])_(?=\S)([^_]+)_(?![\p{L}\d])/gu,
];
const CODE = /`([^`]+)`/g;
const MARKDOWN_LINK = /\[([^[\]]*)\]\((https?:[^()[\s]*)\)/g;
/** A permalink or an edit link beside a heading, and the kind of a callout. */
const FURNITURE = /\[[¶#§]\]\(#[^()[\s]*\)|\{#[\w-]{1,60}\}$|\[(?:edit|править)\]$|^\[!\w{1,20}\][+-]?|🔗$/gu;
const ANY_MARKUP = /[\\>`#[*_]|::|'''|🔗/u;

/** Strips the Markdown or wiki markup of one line. Escaped characters become entities, to be decoded last. */
export function stripMarkdown(line: string): string {
  if (!ANY_MARKUP.test(line)) return line;
  let text = line
    .replace(/\\([!-/:-@[-`{-~])/g, (_, character: string) => `&#${character.charCodeAt(0)};`)
    .replace(/^(?:> ?)+|^```\w*$|!(?=\[[^[\]]*\]\(http)|\\$/g, "")
    .replace(FURNITURE, "")
    .replace(/^::([^:]{1,60})::/, "$1:")
    .replace(/^#{1,6}(?![#\d])/, (hashes) => HEADING.repeat(hashes.length))
    .replace(MARKDOWN_LINK, (_, label: string, address: string) => label + markLink(address))
    .replace(CODE, "$1");
  for (const emphasis of EMPHASES) text = text.replace(emphasis, `${EMPHASIS_ON}$1${EMPHASIS_OFF}`);
  return text;
}
