import { EMPHASIS_OFF, EMPHASIS_ON, HEADING, type KeepLink } from "./marks.ts";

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
