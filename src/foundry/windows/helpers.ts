import { signed } from "../text.ts";

/** The Handlebars helpers that the shared parts use. The registry is shared with core, hence the prefix. */
export function registerHelpers(): void {
  Handlebars.registerHelper("faf-signed", signed);
  Handlebars.registerHelper("faf-pips", pips);
  Handlebars.registerHelper("faf-lines", lines);
}

/** A click fills the track up to that pip; a click on the last filled one clears it. */
function pips(value: number, max: number): { number: number; filled: boolean; next: number }[] {
  return Array.from({ length: max }, (_, index) => {
    const number = index + 1;
    return { number, filled: number <= value, next: number === value ? index : number };
  });
}

/** Handlebars indents each line of a partial, which would add spaces to text that has several. */
function lines(text: string | undefined): Handlebars.SafeString {
  return new Handlebars.SafeString(Handlebars.escapeExpression(text ?? "").replaceAll("\n", "&#10;"));
}
