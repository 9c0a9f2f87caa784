/** From pasted text to sheets. */
import { requireTextSize } from "./decode.ts";
import { readForeignActor, type ForeignActor } from "./foreign-actor.ts";
import { MOST_ITEMS, notesPathOf, signedForm, type Form, type Sheet } from "./forms/form.ts";
import { readOwnPost } from "./forms/read-sheet.ts";
import { entriesOf } from "./forms/write-sheet.ts";
import { htmlOf } from "./html.ts";
import { readPost } from "./posts/read-post.ts";
import { writePost } from "./posts/write-post.ts";
import { fillForm } from "./reading/fill-form.ts";
import { pageOf, type Page } from "./reading/lines.ts";
import { Unreadable, type Warning } from "./remarks.ts";
import { singleSpaced } from "./tidy.ts";

export interface Reading {
  /** One actor, or items. A sheet with no name has a blank one. */
  sheets: Sheet[];
  warnings: Warning[];
}

/** How one game is written down. */
export interface Dialect {
  forms: readonly Form[];
  /** What a person wrote, or null if it is not this game's. Of two games, the one with more evidence gets it. */
  readPage(page: Page): (Reading & { evidence: number }) | null;
  /** Another system's actor, or null if this game does not know the system. */
  readActor?(actor: ForeignActor): Reading | null;
}

export function readInput(input: string, dialects: readonly Dialect[]): Reading {
  requireTextSize(input);
  const text = input.replaceAll("\0", "").trim();
  if (!text) throw new Unreadable("empty");
  const forms = dialects.flatMap((dialect) => dialect.forms);
  const { sheets, warnings } =
    readJson(text, dialects) ?? readOwn(text, forms) ?? readFreeText(text, dialects, forms);

  if (text.includes("\uFFFD")) warnings.unshift({ code: "damagedText", data: {} });
  if (sheets.some(({ name }) => !name)) warnings.unshift({ code: "noName", data: {} });
  if (sheets.length > MOST_ITEMS) throw new Unreadable("tooManyItems", { most: MOST_ITEMS });
  for (const sheet of sheets)
    if (shorten(sheet, forms)) warnings.unshift({ code: "tooMany", data: { most: MOST_ITEMS } });
  return { sheets, warnings };
}

function readJson(text: string, dialects: readonly Dialect[]): Reading | null {
  const actor = readForeignActor(text);
  if (!actor) return null;
  for (const dialect of dialects) {
    const reading = dialect.readActor?.(actor);
    if (reading) return reading;
  }
  throw actor.systemId
    ? new Unreadable("otherSystem", { system: actor.systemId })
    : new Unreadable("notActor");
}

function readOwn(text: string, forms: readonly Form[]): Reading | null {
  const post = readPost(text);
  const sheet = post && readOwnPost(post, forms);
  return sheet && { sheets: [sheet], warnings: [] };
}

function readFreeText(text: string, dialects: readonly Dialect[], forms: readonly Form[]): Reading {
  const { lines, links } = pageOf(text);
  // A copy that has been edited, or taken from a forum's page, still says what it is.
  const signedAs = (line: { text: string }): Form | undefined =>
    signedForm(line.text.replace(/^~ | ~$/g, ""), forms);
  const signature = lines.slice(0, 5).find(signedAs);
  const page = { lines: lines.filter((line) => line !== signature), links };
  const form = signature && signedAs(signature);

  const readings = dialects.flatMap((dialect) => dialect.readPage(page) ?? []);
  const [best] = readings.sort((first, second) => second.evidence - first.evidence);
  if (form && best?.sheets[0]?.type !== form.type) {
    const { sheet, warnings } = fillForm(form, page);
    return { sheets: [sheet], warnings };
  }
  if (!best) throw new Unreadable("nothing");
  return best;
}

/** Moves the items beyond the limit into the notes. Free text has none, since its lists stop there. */
function shorten(sheet: Sheet, forms: readonly Form[]): boolean {
  const surplus = sheet.items.splice(MOST_ITEMS);
  const form = forms.find(({ type }) => type === sheet.type);
  if (!form || surplus.length === 0) return false;
  const language = surplus.some(({ name }) => /\p{Script=Cyrillic}/u.test(name)) ? "ru" : "en";
  const blocks = form.sections.flatMap(({ list }) => entriesOf(surplus, list, language));
  const notes = notesPathOf(form);
  const written = sheet.values[notes];
  const paragraphs = writePost(blocks, "text").split("\n").map(singleSpaced).filter(Boolean);
  sheet.values[notes] = (typeof written === "string" ? written : "") + htmlOf(paragraphs);
  return true;
}
