import { describe, expect, it } from "vitest";
import { clickPip, textOf } from "../mafia/clicks.ts";
import { PAIRINGS, USER_IDS } from "../support/table.ts";
import { sendRaw } from "../support/requests.ts";
import { Players } from "./players.ts";

describe.each(PAIRINGS)("undo and trust on generation $generation", (pairing) => {
  const at = new Players(pairing);

  it("returns only the card's own difference, once, and also after a reload", async () => {
    const { table, p1, p2, tony } = at;
    const first = await at.tonyMisses();
    await at.tonyMisses();
    await clickPip(p1, await p1.openSheet(tony), "xp", 4);
    await Promise.all([at.gm.reload(), p1.reload()]);
    expect(await at.undoButton(p2, first).count()).toBe(0);

    await p1.click(at.undoButton(p1, first));
    expect(await at.xp()).toBe(3);
    const name = await p1.page.evaluate<string>("game.user.name");
    expect(await textOf(p2.cards.first())).toContain(table.t("FAF.Card.undoneBy", { name }));
    expect((await sendRaw(p1, "undo", { card: first })).reason?.key).toBe("FAF.Refusal.cardUndone");
    expect(await at.xp()).toBe(3);
  });

  it("is the GM's once a card has changed another's character", async () => {
    const { gm, p1, p2 } = at;
    const card = await at.annaRolls();
    await p1.click(await at.invokeButton(p1, "Strong as an ox"));
    await p2.click(await at.invokeButton(p2, "Loyal friend"));
    await p1.click(at.undoButton(p1, card));
    expect(await p1.notifications()).toEqual([at.refusal("undoNotYours", { name: "Boris" })]);
    expect(await at.points()).toEqual([2, 2]);
    await gm.click(at.undoButton(gm, card));
    expect(await at.points()).toEqual([3, 3]);
  });

  it("refuses, naming the cause, when later play has spent what it would take back", async () => {
    const { table, gm, p1, p2, tony, vito } = at;
    const gift = await sendRaw(p1, "mafia.transfer", { from: tony, to: vito, amount: 2, reason: "" });
    await sendRaw(p2, "mafia.transfer", { from: vito, to: tony, amount: 3, reason: "The rent" });
    await table.quiet();
    await gm.click(at.undoButton(gm, `ChatMessage.${gift.card}`));
    expect(await gm.notifications()).toEqual([expect.stringMatching(/Vito: .*The rent/)]);
    expect(await at.bucks()).toEqual([3, 1]);
  });

  it("takes nothing from another for a rewritten card or ledger", async () => {
    const { p1, tony, vito } = at;
    const gift = await sendRaw(p1, "mafia.transfer", { from: tony, to: vito, amount: 1, reason: "" });
    const card = `ChatMessage.${gift.card}`;
    await p1.update(card, { "system.trail.receipts": [], "system.amount": 3 });
    expect((await sendRaw(p1, "undo", { card })).reason?.key).toBe("FAF.Refusal.undoNotYours");
    expect(await at.bucks()).toEqual([1, 3]);

    const own = await at.tonyMisses();
    const entry = (await p1.read<object[]>(tony, "system.ledger")).at(-1);
    const grab = { op: "set", path: "ownership.default", from: 3, to: 0 };
    const theft = { op: "add", path: "system.bucks", from: 0, to: 3 };
    await p1.update(tony, {
      "system.ledger": [
        { ...entry, changes: [grab] },
        { ...entry, id: "forged", actor: vito, changes: [theft] },
      ],
    });
    await p1.click(at.undoButton(p1, own));
    expect(await at.bucks()).toEqual([1, 3]);
    expect(await at.everywhere(tony, "ownership.default")).toBe(0);
  });

  it("takes the sender from the server, and refuses what is malformed", async () => {
    const { p1, tony, vito } = at;
    const edit = { document: vito, path: "system.bucks", edit: { by: -1 } };
    const asGM = { sender: USER_IDS.gm, user: USER_IDS.gm, userId: USER_IDS.gm, isGM: true };
    const refusals = [
      ["notYours", "editByHand", edit, {}],
      ["notYours", "editByHand", edit, asGM],
      ["malformed", "editByHand", { ...edit, ...asGM }, {}],
      ["malformed", "editByHand", { ...edit, document: tony, path: "ownership.default" }, {}],
      ["malformed", "mafia.transfer", { from: tony, to: vito, amount: -1, reason: "" }, {}],
      ["malformed", "mafia.transfer", { from: tony, to: vito, amount: 0.5, reason: "" }, {}],
      ["malformed", "undo", null, {}],
      ["cardGone", "undo", { card: "no such thing" }, {}],
      ["unknownRequest", "constructor", {}, {}],
    ] as const;
    for (const [key, name, payload, extra] of refusals) {
      expect((await sendRaw(p1, name, payload, extra)).reason?.key).toBe(`FAF.Refusal.${key}`);
    }
    expect(await at.bucks()).toEqual([2, 2]);
  });
});
