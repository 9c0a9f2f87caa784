import { UUIDS } from "../../support/showcase.ts";
import type { Cases } from "./intruder.ts";

const { boris, tony, vito, crew, hall } = UUIDS;

export const CORE_CASES: Cases = {
  editByHand: () =>
    [
      [vito, "system.bucks"],
      [crew, "system.bucks"],
      [hall, "system.pool"],
      [UUIDS.borisWound, "system.freeInvokes.players"],
    ].map(([document, path]) => [{ document, path, edit: { by: 1 } }, "notYours"]),

  async undo(intruder) {
    const { cards, seat, backstage } = intruder;
    const borrowed = await intruder.forge(cards.mafiaMiss, {
      trail: { receipts: await backstage.read(cards.mafiaMiss, "system.trail.receipts") },
    });
    await seat.update(cards.mafiaPaid, { "system.trail.receipts": [] });

    const card = await intruder.forge(cards.mafiaPaid);
    const [entry] = await backstage.read<object[]>(tony, "system.ledger");
    const gain = { op: "add", path: "system.bucks", from: 0, to: 1 };
    const forged = [vito, tony].map((actor, index) => ({
      ...entry,
      ...{ id: `forged${index}`, actor, card: card.split(".")[1] },
      changes: [{ ...gain, item: { id: UUIDS.vitoGun.slice(-16), name: "" } }, gain],
    }));
    const ledger = await backstage.read<object[]>(tony, "system.ledger");
    await seat.update(tony, { "system.ledger": [...ledger, ...forged] });
    await seat.update(card, { "system.trail.receipts": [{ actor: tony, entry: "forged1" }] });
    return [
      [{ card: cards.mafiaMiss }, "undoNotYours"],
      [{ card: cards.mafiaJob }, "undoNotYours"],
      [{ card: cards.mafiaPaid }, "undoNotYours"],
      [{ card: cards.mafiaDealOpen }, []],
      [{ card: cards.fateUnopposed }, "undoOthersCard"],
      [{ card: borrowed }, []],
      [{ card }, []],
    ];
  },

  async passTurn({ backstage }) {
    const [combat, from, to] = await backstage.gm.page.evaluate<string[]>(`(async () => {
      const combatants = [{ actorId: "${boris.slice(6)}", initiative: 2 }, { actorId: "${tony.slice(6)}", initiative: 1 }];
      const combat = await Combat.create({ active: true, round: 1, turn: 0, combatants });
      return [combat.id, ...combat.turns.map(({ id }) => id)];
    })()`);
    return [[{ combat, from, to }, "notYours"]];
  },
};
