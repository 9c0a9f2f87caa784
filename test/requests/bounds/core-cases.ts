import { CARDS, UUIDS } from "../../support/saved-world.ts";
import { USER_IDS, type Table } from "../../support/table.ts";
import type { Cases, Controls } from "./intruder.ts";

const { boris, tony, vito, crew, hall } = UUIDS;

async function borisPassesToTony(table: Table) {
  const combatants = [boris, tony].map((uuid, index) => ({
    actorId: table.find(uuid).id,
    initiative: -index,
  }));
  const { id, turns } = await table.create("Combat", { active: true, round: 1, turn: 0, combatants });
  return { combat: id, from: turns[0].id, to: turns[1].id };
}

async function episodeWith(table: Table, game: string, ...cast: string[]): Promise<string> {
  const people = cast.map((uuid) => table.find(uuid));
  return (await table.gm.api.episodes.start({ name: "The heist", game, cast: people })).uuid;
}

const INTENT = { card: CARDS.fateUnopposed, key: "roll", text: "Runs away" };
const START = { name: "The heist", game: "fate", cast: [boris] };
const moving = async (table: Table) => ({
  game: "mafia",
  actors: [tony],
  to: await episodeWith(table, "mafia", vito),
});
const ending = async (table: Table) => ({ episode: await episodeWith(table, "fate", boris) });

const applying = async (table: Table) => {
  await table.gm.update(table.find(boris), { "system.application.status": "draft" });
  return { actor: boris };
};
const SENT_BACK = { actor: boris, comment: "Too strong" };
const EDITED = { actor: boris, edits: [{ op: "set", path: "system.approaches.quick", from: 5, to: 0 }] };

export const CORE_CASES: Cases = {
  "application.submit": async ({ table }) => [[await applying(table), "notYours"]],
  "application.approve": async ({ table }) => [[await applying(table), "gmOnly"]],
  "application.sendBack": () => [[SENT_BACK, "gmOnly"]],
  "application.noteEdits": () => [[EDITED, "notYours"]],
  "episode.start": () => [[START, "gmOnly"]],
  "episode.move": async ({ table }) => [[await moving(table), "gmOnly"]],
  "episode.end": async ({ table }) => [[await ending(table), "gmOnly"]],

  sayIntent: () => [[INTENT, "notYours"]],

  editByHand: () =>
    [
      [vito, "system.bucks"],
      [crew, "system.bucks"],
      [hall, "system.pool"],
      [UUIDS.borisWound, "system.freeInvokes.players"],
    ].map(([document, path]) => [{ document, path, edit: { by: 1 } }, "notYours"]),

  async undo(intruder) {
    const { table } = intruder;
    const borrowed = await intruder.forge(CARDS.mafiaMiss, {
      trail: { receipts: table.find(CARDS.mafiaMiss).toObject().system.trail.receipts },
    });
    await intruder.rewrite(CARDS.mafiaPaid, { "system.trail.receipts": [] });

    const card = await intruder.forge(CARDS.mafiaPaid);
    const { ledger } = table.find(tony).toObject().system;
    const gain = { op: "add", path: "system.bucks", from: 0, to: 1 };
    const forged = [vito, tony].map((actor, index) => ({
      ...ledger[0],
      ...{ id: `forged${index}`, user: USER_IDS.player1, actor, card: card.split(".")[1] },
      changes: [{ ...gain, item: { id: UUIDS.vitoGun.slice(-16), name: "" } }, gain],
    }));
    await intruder.rewrite(tony, { "system.ledger": [...ledger, ...forged] });
    await intruder.rewrite(card, { "system.trail.receipts": [{ actor: tony, entry: "forged1" }] });
    return [
      [{ card: CARDS.mafiaMiss }, "undoNotYours"],
      [{ card: CARDS.mafiaJob }, "undoNotYours"],
      [{ card: CARDS.mafiaPaid }, "undoNotYours"],
      [{ card: CARDS.mafiaDealOpen }, []],
      [{ card: CARDS.fateUnopposed }, "undoOthersCard"],
      [{ card: borrowed }, []],
      [{ card }, []],
    ];
  },

  passTurn: async ({ table }) => [[await borisPassesToTony(table), "notYours"]],
};

export const CORE_CONTROLS: Controls = {
  "application.submit": async (table) => [table.player2, await applying(table)],
  "application.approve": async (table) => [table.gm, await applying(table)],
  "application.sendBack": ({ gm }) => [gm, SENT_BACK],
  "application.noteEdits": ({ player2 }) => [player2, EDITED],
  "episode.start": ({ gm }) => [gm, START],
  "episode.move": async (table) => [table.gm, await moving(table)],
  "episode.end": async (table) => [table.gm, await ending(table)],
  sayIntent: ({ gm }) => [gm, INTENT],
  editByHand: ({ player2 }) => [player2, { document: vito, path: "system.bucks", edit: { by: 1 } }],
  undo: ({ player2 }) => [player2, { card: CARDS.mafiaMiss }],
  passTurn: async (table) => [table.player2, await borisPassesToTony(table)],
};
