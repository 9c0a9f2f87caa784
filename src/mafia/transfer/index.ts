import { isItem } from "../../foundry/documents.ts";
import { findByName } from "../../foundry/transfer/library.ts";
import type { Transfer } from "../../foundry/transfer/transfer.ts";
import type { Sheet } from "../../text/forms/form.ts";
import { mafiaDialect } from "./dialect.ts";

type Reference = { uuid: string | null; name: string };

export const transfer: Transfer = {
  ...mafiaDialect,

  async partsOf(item) {
    if (!isItem(item, "playbook")) return [];
    const moves = await Promise.all(
      item.system.moves.map(async ({ uuid }): Promise<unknown> => (uuid ? foundry.utils.fromUuid(uuid) : null)),
    );
    return moves.filter((move) => isItem(move, "move"));
  },

  async complete(sheet: Sheet, parts) {
    if (sheet.type === "mafiaCharacter" && sheet.values.respected === false) sheet.values.suspectSince = Date.now();
    if (sheet.type !== "playbook") return;
    // A character's playbook names its moves, and finds them again in this world and its compendiums.
    const named = (sheet.values.moves ?? []) as Reference[];
    const linked = await Promise.all(
      named.map(async ({ name, uuid }) => ({ name, uuid: uuid ?? (await findByName("move", name))?.uuid ?? null })),
    );
    sheet.values.moves = [...linked, ...parts];
  },
};
