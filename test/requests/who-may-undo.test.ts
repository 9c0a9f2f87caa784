import { beforeEach, describe, expect, it } from "vitest";
import { openTable, type Table, type TableUser, type Untyped } from "../support/table.ts";

let table: Table;
let gm: TableUser, player1: TableUser, player2: TableUser;

beforeEach(async () => {
  table = await openTable();
  ({ gm, player1, player2 } = table);
});

/** The words on the undo button of the GM and of each player. */
async function offers(card: Untyped) {
  const controls = await Promise.all([gm, player1, player2].map((user) => user.controls(card)));
  return controls.map((all) => all.find(({ action }) => action === "undo")?.text ?? null);
}

describe("in Fate", () => {
  let anna: Untyped, boris: Untyped;

  beforeEach(async () => {
    const system = { approaches: { forceful: 2, quick: 0 } };
    anna = await table.createActor({ name: "Anna", type: "fateCharacter", system }, { owner: "player1" });
    boris = await table.createActor({ name: "Boris", type: "fateCharacter", system }, { owner: "player2" });
  });

  async function defendedAttack(attacker: TableUser) {
    table.queueFaces([0, 0, 0, 0, 0, 0, 0, 0]);
    const card = await attacker.api.fate.roll(anna, { approach: "forceful", target: boris });
    await player2.api.fate.defend(card, { approach: "quick" });
    return card;
  }

  it.each(["gm", "player1"] as const)(
    "the victim of %s takes back the absorbing, and no dice",
    async (name) => {
      const card = await defendedAttack(table[name]);
      await player2.api.fate.absorb(card, { consequences: ["mild"] });
      expect(await offers(card)).toEqual(["Undo", null, "Undo my step"]);

      await player2.api.undo(card);
      expect(boris.system.consequences).toEqual([]);
      expect(card.system).toMatchObject({ undone: false, state: "open", defence: { approach: "quick" } });
      expect(await offers(card)).toEqual(["Undo", null, null]);
      await expect(player2.api.undo(card)).toBeRefused("undoOthersCard");

      await player2.api.fate.absorb(card, { boxes: [2] });
      await gm.api.undo(card);
      expect(boris.system.stress.box2).toBe(false);
    },
  );

  it("the victim's button works with no GM online too", async () => {
    const card = await defendedAttack(player1);
    await gm.leave();
    await player2.api.fate.absorb(card, { boxes: [2] });
    expect(await player2.buttons(card)).toContain("undo");
    expect(await player1.buttons(card)).not.toContain("undo");
    await player2.api.undo(card);
    expect(boris.system.stress.box2).toBe(false);
  });

  it("an attacker cannot undo the defence along with the attack", async () => {
    await expect(player1.api.undo(await defendedAttack(player1))).toBeRefused("undoOthersStep");
  });

  it("an award offers its receiver no undo", async () => {
    const card = await gm.send("fate.awardPoints", { actors: [anna.uuid], reason: "", points: 1 });
    expect(await offers(card)).toEqual(["Undo", null, null]);
    await expect(player1.api.undo(card)).toBeRefused("undoOthersCard");
  });
});

describe("in Mafia", () => {
  let tony: Untyped, vito: Untyped;

  beforeEach(async () => {
    tony = await table.createActor({ name: "Tony", type: "mafiaCharacter" }, { owner: "player1" });
    vito = await table.createActor({ name: "Vito", type: "mafiaCharacter" }, { owner: "player2" });
  });

  it("the victim takes back the wound, and only then can the attacker undo the attack", async () => {
    table.queueFaces([6, 6]);
    const card = await player1.api.mafia.attack(tony, { target: vito });
    await player2.send("mafia.affectTarget", { card: card.uuid, seen: card.system.stakes });
    expect(await offers(card)).toEqual(["Undo", null, "Undo my step"]);

    await player2.api.undo(card);
    expect(vito.system.wounds.value).toBe(0);
    expect(player2.waiting()).toMatchObject([{ card: card.uuid }]);
    expect(await offers(card)).toEqual(["Undo", "Undo", null]);
  });

  it.each(["forDebt", "free", "refused"])("the GM's answer %s stands", async (answer) => {
    const [contact] = await table.give(tony, { name: "Doyle", type: "contact" });
    const card = await player1.send("mafia.askFavour", { contact: contact.uuid, wish: "An alibi" });
    expect(await offers(card)).toEqual(["Undo", "Withdraw", null]);
    await gm.send("mafia.answerFavour", { card: card.uuid, answer });
    expect(await player1.buttons(card)).not.toContain("undo");
    await expect(player1.api.undo(card)).toBeRefused("undoOthersStep");
  });

  it("a ruling stands on a card whose trail does not show it", async () => {
    table.queueFaces([1, 1]);
    const card = await player1.api.mafia.roll(tony, { stat: "wits" });
    await gm.send("mafia.flipMark", { card: card.uuid, mark: "illegal", value: true });
    await player1.update(card, { "system.trail.steps": [] });
    await expect(player1.api.undo(card)).toBeRefused("undoOthersStep");
  });

  it("a deal that waits for the GM can be withdrawn by its author", async () => {
    const fence = await table.createActor({ name: "Fence", type: "mafiaNpc" });
    const card = await player1.api.mafia.transfer(tony, fence);
    expect(await offers(card)).toEqual(["Undo", "Withdraw", null]);
    await player1.api.undo(card);
    expect(gm.waiting()).toEqual([]);
  });

  it("undoing a verdict reopens the complaint that it closed", async () => {
    const [creditor, debtor] = [tony, vito].map(({ uuid, name }) => ({ uuid, name }));
    await player1.send("mafia.recordFavour", { creditor, debtor, reason: "" });
    const complaint = await player2.send("mafia.disputeDebt", {
      creditor,
      debtor,
      complaint: "dispute",
      reason: "",
    });
    const verdict = await gm.send("mafia.settleDebt", { creditor, debtor, verdict: "uphold" });
    expect(gm.waiting()).toEqual([]);
    await gm.api.undo(verdict);
    expect(gm.waiting()).toMatchObject([{ card: complaint.uuid }]);
  });
});
