import { requireGM } from "../core/documents.ts";
import { language, listOf, t, type PhraseData } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { numeral } from "../lib/numbers.ts";
import { createSheets, type Created } from "./create.ts";
import { loadGameForms } from "./games.ts";
import { decodeFile, requireSize } from "./text/decode.ts";
import type { Sheet } from "./text/forms/form.ts";
import { readInput } from "./text/read-input.ts";
import { Unreadable, type RemarkData, type Warning } from "./text/remarks.ts";

/** What a text was understood to hold. Nothing has been created yet. */
export interface Understood {
  sheets: Sheet[];
  warnings: string[];
}

export type Imported = Created & { warnings: string[] };

export async function importText(text: unknown, { owner }: { owner?: User } = {}): Promise<Imported> {
  requireGM(game.user);
  if (typeof text !== "string") throw new Refusal("FAF.Transfer.Unreadable.notText");
  const { sheets, warnings } = await understand(text);
  return { ...(await createSheets(sheets, owner?.id ?? null)), warnings };
}

export function understand(text: string): Promise<Understood> {
  return refusingUnreadable(async () => {
    const games = await loadGameForms();
    const reading = readInput(text, games);
    for (const gameForms of games) gameForms.lookUp?.(reading);
    for (const sheet of reading.sheets) sheet.name ||= t("FAF.Transfer.unnamed");
    return { sheets: reading.sheets, warnings: sayWarnings(reading.warnings) };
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

const LONGEST_QUOTE = 160;
const MOST_WARNINGS = 40;

export function sayWarnings(warnings: readonly Warning[]): string[] {
  const said = warnings
    .slice(0, MOST_WARNINGS)
    .map(({ code, data }) => t(`FAF.Transfer.Warning.${code}`, slotsOf(data)));
  const more = warnings.length - said.length;
  return [...new Set(said), ...(more > 0 ? [t("FAF.Transfer.moreWarnings", { more })] : [])];
}

export function refusalOf({ code, data }: Unreadable): Refusal {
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
