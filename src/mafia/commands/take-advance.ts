import * as v from "valibot";
import type { ActorChanges } from "../../commands/actor-changes.ts";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { itemsOf, requireActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, signed, type Phrase } from "../../foundry/text.ts";
import type { Character } from "../people.ts";
import { copyOf, movesOf, playbookOf, requireAmong } from "../family/playbooks.ts";
import { improvableStats, mayRetire, untakenMoves } from "../rules/advance.ts";
import { STATS } from "../rules/terms.ts";
import { requireInGame } from "./in-game.ts";
import { postEvent } from "./post-event.ts";

const choice = v.variant("kind", [
  v.strictObject({ kind: v.literal("stat"), stat: v.picklist(STATS) }),
  v.strictObject({ kind: v.literal("move"), move: uuid }),
  v.strictObject({ kind: v.literal("retire") }),
]);
export type AdvanceChoice = v.InferOutput<typeof choice>;

export const takeAdvance = defineRequest({
  name: "mafia.takeAdvance",
  payload: { actor: uuid, choice },
  async plan({ payload, changes }) {
    const character = requireActor(payload.actor, "mafiaCharacter");
    const { name, system } = character;
    const retires = payload.choice.kind === "retire";
    const title = phrase(retires ? "FAF.Mafia.Advance.retirement" : "FAF.Mafia.Advance.title");
    const entry = changes.toOwn(character, title);
    requireInGame(character);
    if (system.advances < 1) throw new Refusal("FAF.Mafia.Advance.Refusal.none", { name });

    entry.add("system.advances", -1);
    const lines = [await grant(entry, character, payload.choice)];
    postEvent(changes, character, {
      title,
      lines,
      ...(retires && { stamp: phrase("FAF.Mafia.Status.retired") }),
    });
  },
});

async function grant(entry: ActorChanges, character: Character, chosen: AdvanceChoice): Promise<Phrase> {
  const { name, system } = character;
  switch (chosen.kind) {
    case "stat": {
      const stat = phrase(`FAF.Mafia.Stat.${chosen.stat}`);
      if (!improvableStats(system.stats).includes(chosen.stat))
        throw new Refusal("FAF.Mafia.Advance.Refusal.statAtTop", { stat });
      entry.add(`system.stats.${chosen.stat}`, 1);
      return phrase("FAF.Mafia.Advance.Text.stat", { stat, value: signed(system.stats[chosen.stat] + 1) });
    }
    case "move": {
      const playbook = playbookOf(character);
      const move = requireAmong(
        untakenMoves(await movesOf(playbook), itemsOf(character, "move")),
        chosen.move,
      );
      entry.createItem(copyOf(move, { playbook: playbook?.name }));
      return phrase("FAF.Mafia.Advance.Text.move", { move: move.name });
    }
    case "retire":
      if (!mayRetire(system)) throw new Refusal("FAF.Mafia.Advance.Refusal.cannotRetire", { name });
      entry.set("system.status", "retired");
      return phrase("FAF.Mafia.Advance.Text.retire", {
        bucks: phrase("FAF.Mafia.Transfer.bucks", { count: system.bucks }),
      });
  }
}
