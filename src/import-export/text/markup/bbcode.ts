import { wordSet } from "../../../lib/words.ts";
import { CAPTION, EMPHASIS_OFF, EMPHASIS_ON, HEADING, type KeepLink } from "./marks.ts";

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
