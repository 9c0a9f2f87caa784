import { isItem } from "../../core/documents.ts";
import { findByName, type GameForms } from "../../import-export/games.ts";
import { mafiaDialect } from "./dialect.ts";

export const forms: GameForms = {
  ...mafiaDialect,

  async partsOf(item) {
    if (!isItem(item, "playbook")) return [];
    const moves = await Promise.all(
      item.system.moves.map(async ({ uuid }): Promise<unknown> =>
        uuid ? foundry.utils.fromUuid(uuid) : null,
      ),
    );
    return moves.filter((move) => isItem(move, "move"));
  },

  lookUp({ sheets, warnings }) {
    for (const item of sheets.flatMap(({ items }) => items)) {
      if (Object.keys(item.values).length > 0 || !["move", "playbook"].includes(item.type)) continue;
      item.origin = findByName(item.type, item.name)?.uuid;
      if (item.origin || item.type !== "move") continue;
      item.values.roll = "ask";
      warnings.push({ code: "moveRoll", data: { name: item.name } });
    }
  },

  complete(sheet, parts) {
    if (sheet.type === "mafiaCharacter" && sheet.values.respected === false)
      sheet.values.suspectSince = Date.now();
    if (sheet.type !== "playbook") return;
    // A character's playbook names its moves, and finds them again in this world and its compendiums.
    const named = (sheet.values.moves ?? []) as { name: string }[];
    const linked = named.map(({ name }) => ({ name, uuid: findByName("move", name)?.uuid ?? null }));
    sheet.values.moves = [...linked, ...parts];
  },
};
