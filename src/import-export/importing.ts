import { requireGM } from "../core/documents.ts";
import { language, listOf, t, type PhraseData } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { numeral } from "../lib/numbers.ts";
import { valueAt } from "../lib/objects.ts";
import { createSheets, type Created } from "./create.ts";
import { findByName, formFor, loadGameForms, type GameForms } from "./games.ts";
import { decodeFile, requireSize } from "./text/decode.ts";
import { fieldsOf, type Sheet } from "./text/forms/form.ts";
import type { Correction } from "./text/pieces.ts";
import { readInput, type Reading } from "./text/read-input.ts";
import { Unreadable, type RemarkData, type Warning } from "./text/remarks.ts";

const LONGEST_QUOTE = 160;
export const MOST_WARNINGS = 40;

export type Imported = Created & { warnings: string[] };

export async function importText(text: unknown, { owner }: { owner?: User } = {}): Promise<Imported> {
  requireGM(game.user);
  if (typeof text !== "string") throw new Refusal("FAF.Transfer.Unreadable.notText");
  const { sheets, warnings } = await understand(text);
  return { ...(await createSheets(sheets, owner?.id ?? null)), warnings };
}

/** What a text was understood to hold. Nothing has been created yet. */
export interface Understood {
  sheets: Sheet[];
  warnings: string[];
  reading: Reading;
}

export function understand(text: string, corrections: readonly Correction[] = []): Promise<Understood> {
  return refusingUnreadable(async () => {
    const games = await loadGameForms();
    const reading = readInput(text, games, corrections);
    const { sheets } = reading;
    for (const sheet of sheets)
      for (const each of [sheet, ...sheet.items])
        if (each.isNamedOnly) await lookUp(each, reading, games, sheets.length > 1 ? sheet.name : undefined);
    for (const gameForms of games) gameForms.review?.(reading);
    for (const sheet of sheets) sheet.name ||= t("FAF.Transfer.unnamed");
    return { sheets, warnings: sayWarnings(reading.warnings), reading };
  });
}

/** An item that a text only names is a copy of the one by that name. */
async function lookUp(
  item: Sheet,
  reading: Reading,
  games: GameForms[],
  who: string | undefined,
): Promise<void> {
  const { name, type, pieces = [] } = item;
  const found = findByName(type, name);
  const origin: unknown = found && (await foundry.utils.fromUuid(found.entry.uuid));
  const [form, gameForms] = formFor(type, games) ?? [];
  const isAboutIt = (warning: Warning): boolean =>
    warning.code === "weaponNumbers" && warning.pieces?.[0] === pieces[0];
  reading.warnings = reading.warnings.filter((warning) => !isAboutIt(warning));
  if (!(origin instanceof Item) || !form)
    return void reading.warnings.push({ code: "notFound", data: { name }, pieces, who });

  if (!found?.isExact)
    reading.warnings.push({ code: "nearName", data: { name, found: origin.name }, pieces, who });
  const values = Object.fromEntries(
    fieldsOf(form).map(({ path }) => [path, valueAt(origin.toObject().system, path)]),
  );
  Object.assign(item, {
    name: origin.name,
    origin: origin.uuid,
    values,
    summary: gameForms?.summaryOf?.(origin),
  });
}

export function textOfFile(file: File): Promise<string> {
  return refusingUnreadable(async () => {
    requireSize(file.size);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Unreadable("notText");
    });
    return decodeFile(new Uint8Array(bytes));
  });
}

async function refusingUnreadable<Result>(read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Unreadable ? refusalOf(error) : error;
  }
}

function sayWarnings(warnings: readonly Warning[]): string[] {
  const said = [...new Set(warnings.slice(0, MOST_WARNINGS * 5).map(sayWarning))];
  const more = Math.max(0, said.length - MOST_WARNINGS) + Math.max(0, warnings.length - MOST_WARNINGS * 5);
  return [...said.slice(0, MOST_WARNINGS), ...(more > 0 ? [t("FAF.Transfer.moreWarnings", { more })] : [])];
}

export function sayWarning({ code, data, who }: Warning): string {
  const text = t(`FAF.Transfer.Warning.${code}`, slotsOf(data));
  return who ? `${who}: ${text}` : text;
}

function refusalOf({ code, data }: Unreadable): Refusal {
  return new Refusal(`FAF.Transfer.Unreadable.${code}`, slotsOf(data));
}

function slotsOf(data: RemarkData): PhraseData {
  const say = (value: RemarkData[string]): string => {
    if (typeof value === "number") return numeral(value);
    const text = typeof value === "string" ? value : listOf(value.map((term) => term[language()]));
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  };
  return Object.fromEntries(Object.entries(data).map(([slot, value]) => [slot, say(value)]));
}
