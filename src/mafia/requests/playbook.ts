import * as v from "valibot";
import { itemsOf, requireActor } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { copyOf, loadItem, movesOf, requireAmong } from "../data/playbook.ts";
import { untakenMoves } from "../rules/experience.ts";
import { numbersAfter, PLAYBOOK_PARTS } from "../rules/playbook.ts";
import { STATS } from "../rules/terms.ts";
import { postEvent } from "./events.ts";

/** Gives a character a playbook in place of any they had, with only the parts and moves that the player ticked. */
export const takePlaybook = defineRequest({
  name: "mafia.takePlaybook",
  payload: {
    actor: uuid,
    playbook: uuid,
    parts: v.array(v.picklist(PLAYBOOK_PARTS)),
    moves: v.array(uuid),
    /** The character's own moves to give up. */
    forget: v.array(uuid),
  },
  async plan({ payload, changes }) {
    const playbook = await loadItem(payload.playbook, "playbook");
    if (!playbook) throw new Refusal("FAF.Refusal.itemGone");
    const offered = await movesOf(playbook);
    const character = requireActor(payload.actor, "mafiaCharacter");
    const title = phrase("FAF.Mafia.Playbook.taken", { name: playbook.name });
    const entry = changes.toOwn(character, title);

    const before = character.system;
    const after = numbersAfter(before, playbook.system, payload.parts);
    for (const stat of STATS) entry.add(`system.stats.${stat}`, after.stats[stat] - before.stats[stat]);
    entry.add("system.bucks", after.bucks - before.bucks);
    entry.add("system.wounds.max", after.wounds.max - before.wounds.max);

    const known = itemsOf(character, "move");
    const forgotten = known.filter((move) => payload.forget.includes(move.uuid));
    for (const item of [...itemsOf(character, "playbook"), ...forgotten]) entry.deleteItem(item);
    entry.createItem(copyOf(playbook));
    const untaken = untakenMoves(
      offered,
      known.filter((move) => !forgotten.includes(move)),
    );
    const learnt = [...new Set(payload.moves)].map((move) => requireAmong(untaken, move));
    for (const move of learnt) entry.createItem(copyOf(move, { playbook: playbook.name }));

    const lines = [
      phrase("FAF.Mafia.Playbook.takenText", { name: playbook.name }),
      ...learnt.map(({ name }) => phrase("FAF.Mafia.Advance.Text.move", { move: name })),
      ...(playbook.system.fundAccess ? [phrase("FAF.Mafia.Playbook.fundNote")] : []),
    ];
    postEvent(changes, character, { title, lines });
  },
});
