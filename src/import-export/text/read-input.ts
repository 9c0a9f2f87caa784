/** From pasted text to sheets. */
import { requireTextSize } from "./decode.ts";
import { readForeignActor, type ForeignActor } from "./foreign-actor.ts";
import { fieldsOf, notesPathOf, signedForm, type Form, type Sheet } from "./forms/form.ts";
import { readOwnPost } from "./forms/read-sheet.ts";
import { entriesOf } from "./forms/write-sheet.ts";
import { htmlOf } from "./html.ts";
import { corrected, type Correction, type Line } from "./pieces.ts";
import { readPost } from "./posts/read-post.ts";
import { writePost } from "./posts/write-post.ts";
import { fillForm } from "./reading/fill-form.ts";
import { splitSheets, type Landmarks } from "./reading/layout.ts";
import { pageOf, type Page } from "./reading/lines.ts";
import { LIMITS, Unreadable, type Warning } from "./remarks.ts";
import { singleSpaced } from "./tidy.ts";

export interface Reading {
  /** A sheet with no name has a blank one. */
  sheets: Sheet[];
  /** With none, every line was understood. */
  warnings: Warning[];
  /** What the sheets' pieces are parts of. A file or an untouched copy is read exactly, and has none. */
  lines?: Line[];
}

/** How one game is written down. */
export interface Dialect {
  forms: readonly Form[];
  landmarks: Landmarks;
  /** What a person wrote, or null if it is not this game's. Of two games, the one with more evidence gets it. */
  readPage(page: Page): (Reading & { evidence: number }) | null;
  /** Another system's actor, or null if this game does not know the system. */
  readActor?(actor: ForeignActor): Reading | null;
}

export function readInput(
  input: string,
  dialects: readonly Dialect[],
  corrections: readonly Correction[] = [],
): Reading {
  requireTextSize(input);
  const text = input.replaceAll("\0", "").trim();
  if (!text) throw new Unreadable("empty");
  const forms = dialects.flatMap((dialect) => dialect.forms);
  const reading =
    readJson(text, dialects) ?? readOwn(text, forms) ?? readFreeText(pageOf(text), corrections, dialects);
  const { sheets, warnings } = reading;

  if (text.includes("\uFFFD")) warnings.unshift({ code: "damagedText", data: {} });
  if (sheets.some(({ name }) => !name)) warnings.unshift({ code: "noName", data: {} });
  if (sheets.length > LIMITS.entries) throw new Unreadable("tooManyItems", { most: LIMITS.entries });
  for (const sheet of sheets) warnings.unshift(...shorten(sheet, forms));
  return reading;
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

/** Several copies, one under another, are read as exactly as one. */
function readOwn(text: string, forms: readonly Form[]): Reading | null {
  const post = readPost(text) ?? [];
  const starts = post.flatMap(({ role }, index) => (role === "title" ? index : []));
  const sheets = starts.map((start, index) => readOwnPost(post.slice(start, starts[index + 1]), forms));
  return sheets.length > 0 && sheets.every((sheet) => sheet !== null) ? { sheets, warnings: [] } : null;
}

function readFreeText(page: Page, corrections: readonly Correction[], dialects: readonly Dialect[]): Reading {
  const lines = corrected(page, corrections);
  const parts = splitSheets(
    lines,
    dialects.map(({ landmarks }) => landmarks),
  );
  if (parts.length > LIMITS.entries) throw new Unreadable("tooManyItems", { most: LIMITS.entries });
  const each = parts.map((part) => readSheet(part, dialects));
  const readings = each.every((one) => one !== null)
    ? each
    : [parts.length > 1 && readSheet(lines, dialects)];
  const [first] = readings;
  if (!first) throw new Unreadable("nothing");
  if (readings.length === 1) return { sheets: first.sheets, warnings: first.warnings, lines };

  const sheets = each.flatMap((one) => one?.sheets ?? []);
  const warnings = each.flatMap(
    (one) => one?.warnings.map((own) => ({ ...own, who: one.sheets[0]?.name })) ?? [],
  );
  const names = sheets.map(({ name }) => name || "?").join(", ");
  return {
    sheets,
    warnings: [{ code: "several", data: { number: sheets.length, names } }, ...warnings],
    lines,
  };
}

function readSheet(lines: Page, dialects: readonly Dialect[]): Reading | null {
  const forms = dialects.flatMap((dialect) => dialect.forms);
  // A copy that has been edited, or taken from a forum's page, still says what it is.
  const signedAs = ({ text }: Line): Form | undefined => signedForm(text.replace(/^~ | ~$/g, ""), forms);
  const signature = lines.slice(0, 5).find(signedAs);
  const page = lines.filter((line) => line !== signature);
  const form = signature && signedAs(signature);

  const readings = dialects.flatMap((dialect) => dialect.readPage(page) ?? []);
  const [best = null] = readings.sort((first, second) => second.evidence - first.evidence);
  if (!form || best?.sheets[0]?.type === form.type) return best;
  const { sheet, warnings } = fillForm(form, page);
  return { sheets: [sheet], warnings };
}

/** Brings a sheet and its items within the limits. What is cut off goes to its notes. */
function shorten(sheet: Sheet, forms: readonly Form[]): Warning[] {
  const form = forms.find(({ type }) => type === sheet.type);
  if (!form) return [];
  const warnings: Warning[] = [];
  const surplus = sheet.items.splice(LIMITS.entries);
  if (surplus.length > 0) warnings.push({ code: "tooMany", data: { most: LIMITS.entries } });
  const language = surplus.some(({ name }) => /\p{Script=Cyrillic}/u.test(name)) ? "ru" : "en";
  const blocks = form.sections.flatMap(({ list }) => entriesOf(surplus, list, language));
  const cutOff = writePost(blocks, "text").split("\n");

  const cut = (text: string, most: number): string => {
    if (text.length <= most) return text;
    warnings.push({ code: "cutShort", data: { text, most } });
    cutOff.push(text.slice(most));
    return text.slice(0, most).replace(/[\uD800-\uDBFF]$/, "");
  };
  const within = (value: unknown): unknown => {
    if (typeof value === "string") return cut(value, LIMITS.field);
    if (typeof value !== "object" || value === null) return value;
    const entries = Object.entries(value);
    if (entries.length > LIMITS.entries) warnings.push({ code: "longList", data: { most: LIMITS.entries } });
    const kept = entries.slice(0, LIMITS.entries).map(([key, each]) => [key, within(each)] as const);
    return Array.isArray(value) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
  };
  for (const each of [sheet, ...sheet.items]) {
    each.name = cut(each.name, LIMITS.name);
    const own = form.sections.find(({ list }) => list?.form.type === each.type)?.list?.form ?? form;
    for (const { path } of fieldsOf(own))
      if (path in each.values) each.values[path] = within(each.values[path]);
  }

  const [notes, html] = [notesPathOf(form), htmlOf(cutOff.map(singleSpaced).filter(Boolean))];
  if (html) sheet.values[notes] = ((sheet.values[notes] as string | undefined) ?? "") + html;
  return warnings;
}
