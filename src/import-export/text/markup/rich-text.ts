/** Between the HTML of a sheet's notes and plain paragraphs. */
import { decodeHTMLStrict } from "entities/decode";
import { singleSpaced } from "../tidy.ts";
import { stripHtml, type HtmlOptions } from "./html.ts";
import { ANY_MARK } from "./marks.ts";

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
