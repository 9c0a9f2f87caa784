import { describe, expect, it } from "vitest";
import { game } from "../host/core/game.ts";
import type { WriteFilter } from "../host/server/faults.ts";
import { randomID } from "../host/shared/data.ts";
import { CARDS, SAVED_WORLD, UUIDS } from "../support/saved-world.ts";
import { openTable, PAIRINGS, type Table, type Untyped } from "../support/table.ts";
import { seatPlayers } from "./players.ts";

const to =
  (name: string): WriteFilter =>
  ({ documentName }) =>
    documentName === name;

/** Sends a request as player 1 could from a client of their own making, and gives the writer's answer. */
function sendRaw({ gm, player1 }: Table, request: object): Promise<Untyped> {
  const { id: systemId } = game.system;
  const [claim, expires] = [gm.document.getFlag(systemId, "tab"), Date.now() + 60_000];
  const message = { kind: "request", id: randomID(), claim, expires, ...request };
  return player1.do(() => {
    const { socket }: Untyped = game;
    return new Promise((resolve) => {
      socket.on(
        `system.${systemId}`,
        ({ id, answer }: Untyped) => answer && id === message.id && resolve(answer),
      );
      socket.emit(`system.${systemId}`, message);
    });
  });
}

describe.each(PAIRINGS)("the writer on generation $generation", (pairing) => {
  it("takes the sender from the server, and refuses what is malformed", async () => {
    const { table, gm, tony, vito, bucks } = await seatPlayers(pairing);
    const edit = { document: vito.uuid, path: "system.bucks", edit: { by: -1 } };
    const payment = { from: tony.uuid, to: vito.uuid, reason: "" };
    const asGM = { sender: gm.id, user: gm.id, userId: gm.id, isGM: true };
    const refusals = [
      ["notYours", "editByHand", edit, {}],
      ["notYours", "editByHand", edit, asGM],
      ["malformed", "editByHand", { ...edit, ...asGM }, {}],
      ["malformed", "editByHand", { ...edit, document: tony.uuid, path: "ownership.default" }, {}],
      ["malformed", "mafia.transfer", { ...payment, amount: -1 }, {}],
      ["malformed", "mafia.transfer", { ...payment, amount: 0.5 }, {}],
      ["malformed", "undo", null, {}],
      ["cardGone", "undo", { card: "no such thing" }, {}],
      ["unknownRequest", "constructor", {}, {}],
    ] as const;
    for (const [key, name, payload, extra] of refusals)
      expect((await sendRaw(table, { name, payload, ...extra })).reason?.key).toBe(`FAF.Refusal.${key}`);
    expect(bucks()).toEqual([2, 2]);
  });

  it("writes nothing of a plan of several rounds until the journal has it", async () => {
    const { table, player1, anna, annaRolls } = await seatPlayers(pairing);
    const [boost] = await table.give(anna, { name: "Edge", type: "aspect", system: { kind: "boost" } });
    const card = await annaRolls();
    const held = table.holdWrite(1, to("Setting"));
    const invoking = player1.api.fate.invoke(card, { actor: anna, aspect: boost, effect: "bonus" });
    await held.reached;
    await player1.do(() => undefined);
    expect(anna.system.ledger).toEqual([]);
    held.release();
    await invoking;
    expect([anna.system.ledger.length, anna.items.has(boost.id)]).toEqual([1, false]);
  });

  it("books two rolls at once on one actor", async () => {
    const { gm, player1, tony, tonyMisses } = await seatPlayers(pairing);
    await Promise.all([tonyMisses(player1), tonyMisses(gm)]);
    expect(tony.system.xp.value).toBe(2);
  });

  it("leaves no plan in the journal when the write that ends it fails", async () => {
    const { table, annaRolls, annaInvokes, points } = await seatPlayers(pairing);
    const card = await annaRolls();
    table.failWrite(2, to("Setting"));
    await annaInvokes(card);
    expect(table.gm.notifications()).toEqual(["The server failed to write"]);
    expect(points()).toEqual([2, 3]);
    expect(table.setting("journal")).toContain('"pending":null');
  });

  it.each([1, 2, 3, 4])("takes a payment back whole when write %i fails", async (nth) => {
    const { table, player1, tony, vito, bucks } = await seatPlayers(pairing);
    table.failWrite(nth);
    await expect(player1.api.mafia.transfer(tony, vito)).toBeRefused("FAF.Refusal.writeFailed");
    expect(bucks()).toEqual([2, 2]);
    expect([tony.system.ledger, vito.system.ledger, table.cards]).toEqual([[], [], []]);
  });

  it("takes a roll's gains back when its card cannot be written, and tells the roller", async () => {
    const { table, player1, tony } = await seatPlayers(pairing);
    table.queueFaces([1, 2]);
    table.failWrite(1, to("ChatMessage"));
    const reason = "The server failed to write";
    await player1.api.use(tony.uuid, "might");
    expect(player1.notifications()).toEqual([table.t("FAF.Refusal.writeFailed", { reason })]);
    expect(tony.system.xp.value).toBe(0);
  });

  it("names what was deleted meanwhile, and keeps no cost", async () => {
    const { table, gm, player1, anna, boris, loyal, ...play } = await seatPlayers(pairing);
    const card = await play.annaRolls();
    await gm.do(() => loyal.delete());
    await expect(play.borisHelps(card)).toBeRefused("FAF.Refusal.itemGone");
    await gm.do(() => boris.delete());
    await expect(play.borisHelps(card)).toBeRefused("FAF.Refusal.actorGone");

    const held = table.holdWrite(1, to("Actor"));
    const invoking = play.annaInvokes(card);
    await held.reached;
    await player1.do(() => card.delete());
    held.release();
    await expect(invoking).toBeRefused("FAF.Refusal.cardGone");
    expect(anna.system.fatePoints).toBe(3);
  });

  it("keeps an unlinked token's books apart from its actor's", async () => {
    const { table, gm, player1, tony } = await seatPlayers(pairing);
    const thug = await table.createActor({ name: "Thug", type: "mafiaNpc" });
    const [first, second] = [await table.placeToken(thug), await table.placeToken(thug)];
    const wounds = () => [first.actor, second.actor, thug].map(({ system }) => system.wounds.value);

    table.queueFaces([6, 5]);
    const card = await player1.api.mafia.attack(tony, { target: first.actor });
    const wound = (await gm.controls(card)).find(({ action }) => action === "affectTarget");
    await gm.send("mafia.affectTarget", { card: card.uuid, seen: wound.key });
    expect(wounds()).toEqual([1, 0, 0]);
    await gm.api.undo(card);
    expect(wounds()).toEqual([0, 0, 0]);
  });

  it("lets a player play their own card with no GM", async () => {
    const { table, gm, player1, tony, points, ...play } = await seatPlayers(pairing);
    const system = { roll: "stat", stat: "might", illegal: true };
    const [burgle] = await table.give(tony, { name: "Burgle", type: "move", system });
    await gm.leave();
    const roll = await play.annaRolls();
    await play.annaInvokes(roll);
    expect(points()).toEqual([2, 3]);

    table.queueFaces([1, 2]);
    await player1.api.use(burgle.uuid);
    expect(tony.system).toMatchObject({ xp: { value: 2 }, heat: { value: 1 } });
    expect(player1.history(tony)[0]?.lines.map((line) => line.replace(/\s/g, " "))).toContain(
      `${table.t("FAF.Mafia.Track.heat")} +1 (0 → 1)`,
    );
    expect(await player1.buttons(table.lastCard)).toContain("undo");
    await player1.api.undo(table.lastCard);
    expect(tony.system).toMatchObject({ xp: { value: 0 }, heat: { value: 0 } });
  });

  it.each(["journal:{oops", 'journal:{"pending":{"plan":7},"done":[]}'])(
    "sets the damaged journal %s aside, and plays on",
    async (text) => {
      const { table, gm, player1, tony, tonyMisses } = await seatPlayers(pairing);
      const notice = [table.t("FAF.Refusal.journalDamaged")];
      await table.setSetting("journal", text);
      await tonyMisses();
      expect(gm.notifications()).toEqual(notice);
      expect(gm.document.getFlag(game.system.id, "damagedJournal")).toContain("journal:");

      await gm.leave();
      await player1.do(() => player1.document.setFlag(game.system.id, "journal", text));
      await tonyMisses();
      expect([player1.notifications(), tony.system.xp.value]).toEqual([notice, 2]);
    },
  );

  it("runs no request whose time has passed", async () => {
    const { table, tony, vito, bucks } = await seatPlayers(pairing);
    const gift = {
      name: "mafia.transfer",
      payload: { from: tony.uuid, to: vito.uuid, amount: 1, reason: "" },
    };
    await table.player1.do(() => void sendRaw(table, { ...gift, expires: Date.now() - 1 }));
    expect(bucks()).toEqual([2, 2]);
    await sendRaw(table, gift);
    expect(bucks()).toEqual([1, 3]);
  });

  it("keeps the hundred latest entries of a 1.0.0 ledger and of those that follow it", async () => {
    const table = await openTable({ ...pairing, world: SAVED_WORLD });
    const tony = table.find(UUIDS.tony);
    const ids = () => tony.system.ledger.map(({ id }: Untyped) => id);
    const old = tony.toObject().system.ledger.map(({ id }: Untyped) => id);
    const earn = () =>
      table.gm.send("editByHand", { document: tony.uuid, path: "system.bucks", edit: { by: 1 } });
    await earn();
    expect(ids()).toEqual([...old, expect.any(String)]);
    for (let count = 1; count <= 100; count += 1) await earn();
    expect([new Set([...ids(), ...old]).size, tony.toObject().system.ledger]).toEqual([100 + old.length, []]);
  });

  it("plays out a 1.0.0 world's open cards with no GM, once a GM has opened it", async () => {
    const table = await openTable({ ...pairing, world: SAVED_WORLD });
    await table.leaveOnly(table.player2);
    const card = table.find(CARDS.fateHit);
    expect(table.player2.waiting()).toContainEqual(expect.objectContaining({ card: card.uuid }));
    await table.player2.api.fate.absorb(card);
    await table.leaveOnly(table.gm);
    expect(card.toObject().system).toMatchObject({ state: "settled", hit: null });
  });

  it("leaves alone a world that a newer release has opened", async () => {
    const earlier = await openTable({ ...pairing, world: SAVED_WORLD });
    expect(earlier.setting("format")).toBe(2);
    await earlier.setSetting("format", 3);

    const table = await openTable({ ...pairing, world: earlier.world });
    const message = table.t("FAF.Refusal.newerWorld");
    expect(table.gm.notifications()).toEqual([message]);
    await table.gm.api.use(UUIDS.vito, "might");
    expect(table.gm.notifications()).toEqual([message]);
    expect(table.world).toEqual(earlier.world);
  });
});
