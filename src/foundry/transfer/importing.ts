import { decodeFile, requireSize } from "../../text/decode.ts";
import type { Sheet } from "../../text/forms/form.ts";
import { readInput } from "../../text/read-input.ts";
import { Unreadable } from "../../text/remarks.ts";
import { requireGM } from "../documents.ts";
import { Refusal } from "../refusal.ts";
import { t } from "../text.ts";
import { createSheets, type Created } from "./create.ts";
import { refusalOf, sayWarnings } from "./remarks.ts";
import { loadTransfers } from "./transfer.ts";

/** What a text was understood to hold. Nothing has been created yet. */
export interface Understood {
  sheets: Sheet[];
  warnings: string[];
}

export async function importCharacter(
  text: unknown,
  { owner }: { owner?: User } = {},
): Promise<Created & { warnings: string[] }> {
  requireGM(game.user);
  if (typeof text !== "string") throw new Refusal("FAF.Transfer.Unreadable.notText");
  const { sheets, warnings } = await understand(text);
  return { ...(await createSheets(sheets, owner?.id ?? null)), warnings };
}

export function understand(text: string): Promise<Understood> {
  return refusingUnreadable(async () => {
    const transfers = await loadTransfers();
    const reading = readInput(text, transfers);
    for (const transfer of transfers) transfer.lookUp?.(reading);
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
