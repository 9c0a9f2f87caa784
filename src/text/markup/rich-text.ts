/** Between the HTML of a sheet's notes and plain paragraphs. */
import { decodeHTMLStrict } from "entities/decode";
import { singleSpaced } from "../tidy.ts";
import { stripHtml, type HtmlOptions } from "./html.ts";
import { ANY_MARK } from "./marks.ts";

const DOCUMENT_LINK = /@(?:UUID|Compendium|Actor|Item)\[[^[\]]*\](?:\{([^{}]*)\})?/g;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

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
  const escape = (text: string): string => text.replace(/[&<>]/g, (character) => ENTITIES[character] ?? "");
  return paragraphs.map((paragraph) => `<p>${escape(paragraph)}</p>`).join("");
}
