import { expect, it } from "vitest";
import type { Untyped } from "../../support/table.ts";
import {
  affectTarget,
  aim,
  debtsKeptBy,
  describeFamily,
  docks,
  given,
  giveMove,
  gm,
  lou,
  party,
  player1,
  player2,
  rosa,
  shoot,
  stateOf,
  table,
  tony,
  words,
} from "./family.ts";

function owe(creditor: Untyped, debtor = tony) {
  return gm.send("mafia.recordFavour", { creditor: party(creditor), debtor: party(debtor), reason: "" });
}

function record(creditor: object, count: number, role = "debtor") {
  return { party: creditor, role, count };
}

async function askForDebt(contact: Untyped, meanwhile?: () => unknown) {
  const card = await player1.send("mafia.askFavour", { contact: contact.uuid, wish: "" });
  await meanwhile?.();
  await gm.send("mafia.answerFavour", { card: card.uuid, answer: "forDebt" });
}

async function offered(card: Untyped, panel: string, wanted: string) {
  return (await player1.controls(card, { panel })).filter(({ action }) => action === wanted);
}

async function debtCard() {
  return player1.api.mafia.roll(tony, { move: await giveMove(tony, [{ kind: "debt", amount: 1 }]) });
}

describeFamily("an NPC with two tokens", () => {
  it("is listed as those tokens, and only one of them is wounded", async () => {
    const tokens = [await table.placeToken(lou), await table.placeToken(lou)];
    await table.placeToken(lou, { name: "Lookout", hidden: true });
    const wounds = () => [lou, ...tokens.map(({ actor }) => actor)].map(({ system }) => system.wounds.value);
    const card = await shoot("success");
    const listed = await offered(card, "target", "aim");
    expect(listed.map(({ text }) => text)).toEqual(["Lou", "Lou (2)", "Rosa"]);
    await aim(player1, card, { uuid: listed[1].key });
    await affectTarget(gm, card);
    expect(wounds()).toEqual([0, 0, 2]);

    await affectTarget(gm, await shoot("success", lou));
    expect(wounds()).toEqual([0, 2, 2]);
  });
});

describeFamily("one person has one tally", () => {
  it("as a contact, on a move's list and typed in", async () => {
    const [doyle] = await table.give(tony, { name: "Doyle", type: "contact" });
    await askForDebt(doyle);
    await askForDebt(doyle);
    const card = await debtCard();
    expect((await offered(card, "debt", "debtWithActor")).map(({ text }) => text)).toContain("Doyle");
    await player1.send("mafia.recordMoveDebts", { card: card.uuid, party: party("doyle") });
    expect(debtsKeptBy(tony)).toMatchObject([{ count: 0, favours: 1 }]);
  });

  it("as a contact who is an NPC out of sight, or who is renamed", async () => {
    await gm.update(lou, { "ownership.default": 0 });
    const [fence, doyle] = await table.give(
      tony,
      { name: "The fence", type: "contact", system: { actor: lou.uuid } },
      { name: "Doyle", type: "contact" },
    );
    await askForDebt(fence);
    await owe("The Fence");
    await askForDebt(doyle);
    await askForDebt(doyle, () => player1.update(doyle, { name: "Sergeant Doyle" }));
    await askForDebt(doyle);
    expect(debtsKeptBy(tony)).toMatchObject([{ party: party(lou), count: 2 }, { favours: 1 }]);
    expect(await gm.text(table.lastCard)).toContain("Sergeant Doyle");
  });

  it("as a typed player character, and as a token that has no name of its own", async () => {
    const [token, lookout] = [await table.placeToken(lou), await table.placeToken(lou, { name: "Lookout" })];
    for (const creditor of [rosa, "rosa", lou, token.actor, lookout.actor]) await owe(creditor);
    expect(debtsKeptBy(rosa)).toMatchObject([{ party: party(tony), count: 2 }]);
    expect(debtsKeptBy(tony)).toMatchObject([
      record(party(lou), 2),
      { party: { name: "Lookout" }, count: 1 },
    ]);
  });

  it("where a saved world has split it: the next change joins the records, and Undo parts them", async () => {
    const token = await table.placeToken(lou);
    const debts = {
      a: record(party("Lou"), 1),
      b: record(party(token.actor), 1),
      c: record(party("Rosa"), 2),
    };
    await given(tony, { debts });
    const before = stateOf(tony, rosa);
    const cards = [await owe(lou), await owe(rosa)];
    expect(debtsKeptBy(tony)).toMatchObject([{ party: party(lou), count: 0, favours: 1 }]);
    expect(debtsKeptBy(rosa)).toMatchObject([{ party: party(tony), count: 0, favours: 1 }]);
    for (const card of cards) await gm.api.undo(card);
    expect(stateOf(tony, rosa)).toEqual(before);
  });

  it("once the GM says who a name was", async () => {
    for (const creditor of ["The Weasel", lou]) await owe(creditor);
    const merger = { creditor: party("The Weasel"), debtor: party(tony), into: party(lou) };
    const card = await gm.send("mafia.mergeDebt", merger);
    expect(debtsKeptBy(tony)).toMatchObject([record(party(lou), 2)]);
    await expect(gm.send("mafia.mergeDebt", merger)).toBeRefused("stale");
    await gm.api.undo(card);
    expect(debtsKeptBy(tony)).toHaveLength(2);
  });

  it("when a creditor is duplicated, and the copy deleted", async () => {
    await owe(rosa);
    const copy = await table.createActor({
      ...rosa.toObject(),
      _id: null,
      _stats: { duplicateSource: rosa.uuid },
    });
    expect(debtsKeptBy(copy)).toEqual([]);
    await gm.do(() => copy.delete());
    expect([debtsKeptBy(tony), debtsKeptBy(rosa)]).toMatchObject([[], [{ count: 1 }]]);
  });

  it("when a creditor is deleted and imported again", async () => {
    await owe(rosa);
    const exported = { ...rosa.toObject(), _id: null };
    await gm.do(() => rosa.delete());
    const back = await table.createActor(exported);
    await owe(back);
    expect(debtsKeptBy(back)).toMatchObject([{ count: 2, favours: 0 }]);
  });
});

describeFamily("a link from another world", () => {
  it("finds a debtor again by name", async () => {
    await given(rosa, {
      debts: { a: record({ uuid: "Actor.elsewhere0000000", name: "Tony" }, 2, "creditor") },
    });
    await owe(rosa);
    expect(debtsKeptBy(rosa)).toMatchObject([{ party: party(tony), favours: 1 }]);
  });

  it("opens no fund until the GM links the member again", async () => {
    const member = "Actor.elsewhere0000000";
    await given(docks, { members: [{ uuid: member, name: "Tony", mayDraw: true }] });
    await expect(player1.api.mafia.transfer(docks, tony)).toBeRefused("closedFund");
    await gm.send("mafia.setMember", { crew: docks.uuid, member, step: "relink" });
    expect(docks.system.members).toEqual([{ ...party(tony), mayDraw: true }]);
  });
});

describeFamily("what the GM makes", () => {
  const makeMove = (name: string, system = {}) => table.create("Item", { name, type: "move", system });
  const take = (playbook: Untyped, moves: string[] = []) =>
    player2.send("mafia.takePlaybook", {
      actor: rosa.uuid,
      playbook: playbook.uuid,
      parts: [],
      moves,
      forget: [],
    });

  async function learn({ uuid: move }: Untyped) {
    await given(rosa, { advances: 1 });
    return player2.send("mafia.takeAdvance", { actor: rosa.uuid, choice: { kind: "move", move } });
  }

  it("is the players' to read, unless it is made hidden", async () => {
    const items = [
      await makeMove("Bribe"),
      await table.create("Item", { name: "Fixer", type: "playbook" }),
      await table.create("Item", { name: "Secret", type: "move", ownership: { default: 0 } }),
    ];
    expect(items.map((item) => item.testUserPermission(player1.document, "OBSERVER"))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("is offered to those who already hold the playbook, whatever it is called by then", async () => {
    const playbook = await table.create("Item", { name: "Fixer", type: "playbook" });
    await take(playbook);
    const move = await makeMove("Bribe");
    await expect(learn(move)).toBeRefused("moveUnavailable");
    await gm.update(playbook, { name: "Fence", "system.moves": [party(move)] });
    expect(await gm.text(await learn(move))).toContain(words("Advance.Text.move", { move: "Bribe" }));
  });

  it("joins a compendium's playbook by naming it", async () => {
    const [playbook] = await table.entries("mafia-playbooks");
    await take(playbook);
    await learn(await makeMove("Bribe", { playbook: playbook.name }));
    expect(rosa.items.getName("Bribe")).toBeDefined();
  });

  it("is found again by name when a playbook comes from another world", async () => {
    const moves = [{ uuid: "Item.elsewhere0000000", name: "Bribe" }];
    const move = await makeMove("Bribe");
    await take(await table.create("Item", { name: "Fixer", type: "playbook", system: { moves } }), [
      move.uuid,
    ]);
    expect(rosa.items.getName("Bribe")).toBeDefined();
  });
});
