/** Between HTML and plain text. */
import { decodeHTMLStrict } from "entities/decode";
import { Tokenizer } from "htmlparser2";
import { wordSet } from "../../lib/words.ts";
import {
  ANY_MARK,
  CAPTION,
  EMPHASIS_OFF,
  EMPHASIS_ON,
  FOLD_OFF,
  FOLD_ON,
  HEADING,
  markLink,
  SECRET_ON,
  STRIKE,
} from "./markup.ts";
import { BETWEEN_RUNS, type Block, type Post } from "./posts/post.ts";
import { singleSpaced } from "./tidy.ts";

const EMPHASIS = wordSet("b strong i em u");
const STRUCK = wordSet("s strike del");
const CELLS = wordSet("td th");
const CAPTIONS = wordSet("summary caption legend");
/** Inside these, a line break in the source is only a space. */
const FLOWING = wordSet("p li td th h1 h2 h3 h4 h5 h6 dt dd");
const BLOCKS = wordSet(`
  p br hr div ul ol dl dt dd table tr blockquote pre section article header footer main aside nav figure
  figcaption fieldset center form body html`);
const UNSEEN = wordSet(
  "script style head title template noscript iframe object svg math textarea select xml",
);
const INLINE = wordSet(`
  a span font img ins sub sup small big code tt kbd mark q cite abbr label tbody thead tfoot col
  colgroup meta link base input button embed video audio source picture wbr nobr time`);
const SECRET_CLASS = /(?:^|\s)(?:secret|[gd]m-?(?:only|notes?))(?!\S)/;
const DOCUMENT_LINK = /@(?:UUID|Compendium|Actor|Item)\[[^[\]]*\](?:\{([^{}]*)\})?/g;

export interface HtmlOptions {
  /** Receives each of Foundry's secret blocks as it is met, and says whether its text stays. */
  keepSecret?: () => boolean;
}

/** The text that a browser would show, with its entities. What only looks like a tag, such as `<Mira>`, is text. */
export function stripHtml(source: string, { keepSecret }: HtmlOptions = {}): string {
  if (!source.includes("<")) return source;
  const html = source
    .replace(/(?<=<br ?\/?>)[ \t]{0,80}\n/gi, "")
    .replace(/<(\/?)([^\s<>/]{0,25})/g, (opening, slash: string, name: string) =>
      replacementOf(name.toLowerCase(), true) !== undefined || (!slash && /^(?:!|\?xml)/.test(name))
        ? opening
        : `&lt;${opening.slice(1)}`,
    );
  const parts: string[] = [];
  let flowing = false;
  /** The secret or unseen element that is open, and how many of its name are open in all. */
  let inside: { name: string; depth: number; isDropped: boolean } | undefined;
  const emit = (text: string): void => void (inside?.isDropped || parts.push(text));

  const onTag = ({ name, opens, isEmpty, attributes }: Tag): void => {
    const isSecret = SECRET_CLASS.test(attributes.class ?? "");
    if (inside?.name === name && !isEmpty) inside.depth += opens ? 1 : -1;
    else if (!inside && opens && !isEmpty && (isSecret || UNSEEN.has(name))) {
      inside = { name, depth: 1, isDropped: !isSecret || keepSecret?.() === false };
      emit(SECRET_ON);
    }
    if (FLOWING.has(name)) flowing = opens;
    else if (name === "tr") flowing = true;
    else if (BLOCKS.has(name) && name !== "br") flowing = false;
    const address = { a: attributes.href, img: attributes.src }[name];
    if (address?.startsWith("http")) emit(markLink(address));
    emit(replacementOf(name, opens) ?? "");
    if (inside?.depth !== 0) return;
    emit(FOLD_OFF);
    inside = undefined;
  };
  scan(html, onTag, (text) => emit(flowing ? text.replaceAll("\n", " ") : text));
  return parts.join("");
}

interface Tag {
  name: string;
  opens: boolean;
  isEmpty: boolean;
  attributes: Partial<Record<string, string>>;
}

/** The library's tokenizer and not its parser, whose time grows with the square of the depth of nesting. */
function scan(html: string, onTag: (tag: Tag) => void, onText: (text: string) => void): void {
  const word = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  let open: (Tag & { start: number; isProse: boolean }) | undefined;
  let attribute = "";
  const close = (end: number, isEmpty: boolean): void => {
    if (open?.isProse) onText(html.slice(open.start, end + 1));
    else if (open) onTag({ ...open, isEmpty });
    open = undefined;
  };
  const skip = (): void => undefined;
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      ontext: (start, end) => void (open ?? onText(html.slice(start, end))),
      onopentagname(start, end) {
        const name = word(start, end);
        open = { name, opens: true, isEmpty: false, attributes: {}, start: start - 1, isProse: false };
      },
      onattribname(start, end) {
        attribute = word(start, end);
        // As in "a <b, и это важно": no attribute has such a name.
        if (open && /[<\P{ASCII}]/u.test(attribute)) open.isProse = true;
      },
      onattribdata(start, end) {
        if (open) open.attributes[attribute] ??= html.slice(start, end);
      },
      onopentagend: (end) => close(end, false),
      onselfclosingtag: (end) => close(end, true),
      onclosetag: (start, end) =>
        onTag({ name: word(start, end), opens: false, isEmpty: false, attributes: {} }),
      onend: () => open && onText(html.slice(open.start)),
      onattribend: skip,
      onattribentity: skip,
      oncdata: skip,
      oncomment: skip,
      ondeclaration: skip,
      onprocessinginstruction: skip,
      ontextentity: skip,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}

function replacementOf(name: string, opens: boolean): string | undefined {
  if (EMPHASIS.has(name)) return opens ? EMPHASIS_ON : EMPHASIS_OFF;
  if (STRUCK.has(name)) return STRIKE;
  if (CELLS.has(name)) return opens ? "" : "\t";
  if (CAPTIONS.has(name)) return opens ? `\n${CAPTION}` : "\n";
  if (/^h[1-6]$/.test(name)) return opens ? `\n${HEADING.repeat(Number(name[1]))}` : "\n";
  if (name === "li") return opens ? "\n• " : "\n";
  if (name === "details") return `\n${opens ? FOLD_ON : FOLD_OFF}`;
  if (BLOCKS.has(name)) return "\n";
  // Word's tags have a prefix, as in <o:p>.
  return INLINE.has(name) || UNSEEN.has(name) || /^\w:\w/.test(name) ? "" : undefined;
}

export function paragraphsOf(html: string, options?: HtmlOptions): string[] {
  return stripHtml(html, options)
    .replace(ANY_MARK, "")
    .replace(/\n• \n+/g, "\n• ")
    .replace(DOCUMENT_LINK, "$1")
    .split("\n")
    .map((line) => singleSpaced(decodeHTMLStrict(line)))
    .filter(Boolean);
}

/** The only HTML that an import ever stores: paragraphs of escaped text, and Foundry's secret block around them. */
export function htmlOf(paragraphs: readonly string[], { secret = false } = {}): string {
  if (paragraphs.length === 0) return "";
  const html = `<p>${paragraphs.map(escaped).join("</p><p>")}</p>`;
  return secret ? `<section class="secret" id="secret-imported">${html}</section>` : html;
}

const TAGS: Partial<Record<Block["role"], string>> = {
  title: "h2",
  heading: "h3",
  spoiler: "h2",
  quote: "blockquote",
};

/** A post as a journal's page. Users' words must not turn into links or rolls there, so a bracket that could open one gets a joiner. */
export function htmlOfPost(post: Post): string {
  const words = (text: string): string =>
    escaped(text)
      .replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u2060")
      .replaceAll("\n", "<br>");
  const blocks = post.map(({ role, runs }) => {
    const parts = runs.map(({ label, text, strong }) => {
      const value = strong ? `<strong>${words(text)}</strong>` : words(text);
      return label ? `<strong>${words(label)}:</strong> ${value}` : value;
    });
    const tag = TAGS[role] ?? "p";
    return `<${tag}>${role === "item" ? "• " : ""}${parts.join(BETWEEN_RUNS)}</${tag}>`;
  });
  return blocks.join("");
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
