import { isItem } from "../../core/documents.ts";
import { findByName, type GameForms } from "../../import-export/games.ts";
import { EventCard } from "../data/cards.ts";
import { STAT_FIELDS } from "./actor-forms.ts";
import { mafiaDialect } from "./dialect.ts";

const WOUNDS_OUT_OF = /(?:раны|ранения|wounds)[^\p{L}\d]*(?:\d+ ?(?:[/\\]|из|of) ?\d|[○□◇☆☐◯●■☒])/iu;

export const forms: GameForms = {
  ...mafiaDialect,

  /** A job is one scene of an episode. At the main table it is all that a log holds. */
  endingOn(card) {
    const closesJob = card instanceof EventCard && card.title.key === "FAF.Mafia.Job.closed";
    if (!closesJob || !card.parent.author?.isGM) return undefined;
    return card.place?.episode ? "scene" : "episode";
  },

  async partsOf(item) {
    if (!isItem(item, "playbook")) return [];
    const moves = await Promise.all(
      item.system.moves.map(async ({ uuid }): Promise<unknown> =>
        uuid ? foundry.utils.fromUuid(uuid) : null,
      ),
    );
    return moves.filter((move) => isItem(move, "move"));
  },

  review({ sheets, warnings }) {
    for (const { type, name, values, items, pieces = [] } of sheets) {
      for (const move of items)
        if (move.type === "move" && move.isNamedOnly && !move.origin) move.values.roll = "ask";
      const playbook = items.find((item) => item.type === "playbook" && item.origin)?.values;
      if (type !== "mafiaCharacter" || !playbook) continue;

      // A named playbook supplies the numbers that the post leaves out.
      const supplied = STAT_FIELDS.filter(
        ({ path }) => !(path in values) && typeof playbook[path] === "number",
      );
      for (const { path } of supplied) values[path] = playbook[path];
      values.bucks ??= playbook.bucks;
      const isLengthGiven = pieces.some(
        ({ paths, text }) => paths?.includes("wounds") && WOUNDS_OUT_OF.test(text),
      );
      const { value = 0 } = (values.wounds ?? {}) as { value?: number };
      if (!isLengthGiven) values.wounds = { value, max: Math.max(value, playbook.wounds as number) };

      const missing = warnings.findIndex(({ code, who = name }) => code === "missing" && who === name);
      const fields = STAT_FIELDS.filter(({ path }) => !(path in values)).map(({ term }) => term);
      const warning = warnings[missing];
      if (warning)
        warnings.splice(missing, 1, ...(fields.length > 0 ? [{ ...warning, data: { fields } }] : []));
    }
  },

  complete(sheet, parts) {
    if (sheet.type === "mafiaCharacter" && sheet.values.respected === false)
      sheet.values.suspectSince = Date.now();
    if (sheet.type !== "playbook") return;
    // A character's playbook names its moves, and finds them again in this world and its compendiums.
    const named = (sheet.values.moves ?? []) as { name: string }[];
    const linked = named.map(({ name }) => ({ name, uuid: findByName("move", name)?.entry.uuid ?? null }));
    sheet.values.moves = [...linked, ...parts];
  },
};
