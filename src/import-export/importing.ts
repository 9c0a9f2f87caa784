import { requireGM } from "../core/documents.ts";
import { t } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { createSheets, type Created } from "./create.ts";
import { loadGameForms } from "./games.ts";
import { refusalOf, sayWarnings } from "./remarks.ts";
import { decodeFile, requireSize } from "./text/decode.ts";
import type { Sheet } from "./text/forms/form.ts";
import { readInput } from "./text/read-input.ts";
import { Unreadable } from "./text/remarks.ts";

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
