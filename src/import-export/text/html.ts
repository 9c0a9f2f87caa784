/** Between the HTML of a sheet's notes and plain paragraphs. */
import { decodeHTMLStrict } from "entities/decode";
import { wordSet } from "../../lib/words.ts";
import { ANY_MARK, CAPTION, EMPHASIS_OFF, EMPHASIS_ON, HEADING, type KeepLink } from "./markup.ts";
import { singleSpaced } from "./tidy.ts";

/** No part of a tag may hold a "<", so a failed match never looks past the next one. */
const TAG = /<(\/?)([a-z][a-z\d:-]{0,24})((?:[\s/][^<>]*)?)>|<!--|<[!?][^<>]*>/gi;
const ADDRESS = /\s(?:href|src)=["']?(https?:[^\s"']*)/i;
const SECRET = /\sclass=["'][^"']{0,200}?\bsecret\b/;

const EMPHASIS = wordSet("b strong i em u");
const CELLS = wordSet("td th");
const CAPTIONS = wordSet("summary caption legend");
/** Inside these, a line break in the source is only a space. */
const FLOWING = wordSet("p li td th h1 h2 h3 h4 h5 h6 dt dd");
const BLOCKS = wordSet(`
  p br hr div ul ol dl dt dd table tr blockquote pre section article header footer main aside nav details figure
  figcaption fieldset center form body html`);
const UNSEEN = wordSet(
  "script style head title template noscript iframe object svg math textarea select xml",
);
const INLINE = wordSet(`
  a span font img s strike del ins sub sup small big code tt kbd mark q cite abbr label tbody thead tfoot col
  colgroup meta link base input button embed video audio source picture wbr nobr time`);

export interface HtmlOptions {
  keepLink?: KeepLink;
  /** Receives each of Foundry's secret blocks as it is met, and says whether its text stays. */
  keepSecret?: () => boolean;
}

/** Leaves the text that a browser would show. What only looks like a tag, such as `<Мира>`, is text. */
export function stripHtml(html: string, { keepLink, keepSecret }: HtmlOptions = {}): string {
  const parts: string[] = [];
  const pattern = new RegExp(TAG);
  let [from, flowing] = [0, false];
  let hidden: { name: string; depth: number } | undefined;
  const takeText = (to: number): void => {
    const text = hidden ? "" : html.slice(from, to);
    parts.push(flowing ? text.replaceAll("\n", " ") : text);
  };

  for (let match = pattern.exec(html); match; match = pattern.exec(html)) {
    const [whole, slash, tag = "", attributes = ""] = match;
    const name = tag.toLowerCase();
    const replacement = name ? replacementOf(name, !slash) : "";
    if (replacement === undefined) continue;
    takeText(match.index);
    if (whole === "<!--") pattern.lastIndex = endOfComment(html, pattern.lastIndex);
    from = pattern.lastIndex;

    if (hidden) {
      if (name === hidden.name) hidden.depth += slash ? -1 : 1;
      if (hidden.depth === 0) hidden = undefined;
      continue;
    }
    const isSecret = name === "section" && SECRET.test(attributes) && keepSecret?.() === false;
    if (!slash && !attributes.endsWith("/") && (UNSEEN.has(name) || isSecret)) hidden = { name, depth: 1 };
    if (FLOWING.has(name)) flowing = !slash;
    else if (name === "tr") flowing = true;
    else if (BLOCKS.has(name) && name !== "br") flowing = false;
    const address = ADDRESS.exec(attributes)?.[1];
    if (address && (name === "a" || name === "img")) keepLink?.(address);
    parts.push(replacement);
  }
  takeText(html.length);
  return parts.join("");
}

function replacementOf(name: string, opens: boolean): string | undefined {
  if (EMPHASIS.has(name)) return opens ? EMPHASIS_ON : EMPHASIS_OFF;
  if (CELLS.has(name)) return opens ? "" : "\t";
  if (CAPTIONS.has(name)) return opens ? `\n${CAPTION}` : "\n";
  if (/^h[1-6]$/.test(name)) return opens ? `\n${HEADING.repeat(Number(name[1]))}` : "\n";
  if (name === "li") return opens ? "\n• " : "\n";
  if (BLOCKS.has(name)) return "\n";
  // Word's tags have a prefix, as in <o:p>.
  return INLINE.has(name) || UNSEEN.has(name) || /^\w:\w/.test(name) ? "" : undefined;
}

function endOfComment(html: string, from: number): number {
  const end = html.indexOf("-->", from);
  return end < 0 ? html.length : end + 3;
}

const DOCUMENT_LINK = /@(?:UUID|Compendium|Actor|Item)\[[^[\]]*\](?:\{([^{}]*)\})?/g;

export function paragraphsOf(html: string, options?: HtmlOptions): string[] {
  return stripHtml(html, options)
    .replace(ANY_MARK, "")
    .replace(/\n• \n+/g, "\n• ")
    .replace(DOCUMENT_LINK, "$1")
    .split("\n")
    .map((line) => singleSpaced(decodeHTMLStrict(line)))
    .filter(Boolean);
}

/** The only HTML that an import ever stores: paragraphs of escaped text. */
export function htmlOf(paragraphs: readonly string[]): string {
  return paragraphs.length > 0 ? `<p>${paragraphs.map(escaped).join("</p><p>")}</p>` : "";
}

function escaped(text: string): string {
  return /[&<>]/.test(text)
    ? text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")
    : text;
}
