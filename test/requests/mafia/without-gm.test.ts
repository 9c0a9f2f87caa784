import { expect, it } from "vitest";
import {
  affectTarget,
  debtsKeptBy,
  describeFamily,
  docks,
  giveMove,
  given,
  gm,
  lou,
  mark,
  party,
  player1,
  player2,
  roll,
  rosa,
  shoot,
  table,
  tony,
  tracksOf,
} from "./family.ts";

const purses = () => [tony, rosa].map(({ system }) => system.bucks);
const storedPurses = () => [tony, rosa].map((actor) => actor.toObject().system.bucks);

describeFamily("with no GM, and never online together", () => {
  it("two players fight, and patch each other up", async () => {
    const bandage = await giveMove(tony, [{ kind: "wounds", amount: -1, subject: "target" }]);
    await table.leaveOnly(player1);
    const shot = await shoot("success", rosa);
    await table.leaveOnly(player2);
    expect(player2.waiting()).toMatchObject([{ card: shot.uuid }]);
    await affectTarget(player2, shot);
    await expect(affectTarget(player2, shot)).toBeRefused("alreadyApplied");

    await table.leaveOnly(player1);
    const cure = await player1.api.mafia.roll(tony, { move: bandage, target: rosa });
    await table.leaveOnly(player2);
    await affectTarget(player2, cure);
    expect(tracksOf(rosa).wounds).toBe(1);
    await table.leaveOnly(gm);
    expect([tracksOf(rosa).wounds, gm.waiting()]).toEqual([1, []]);
  });

  it("a payment costs at once, counts at once, and is stored once", async () => {
    await table.leaveOnly(player1);
    await player1.api.mafia.transfer(tony, rosa, { amount: 2 });
    expect([purses(), storedPurses()]).toEqual([
      [1, 5],
      [1, 3],
    ]);
    expect(player1.history(rosa)).toMatchObject([{ time: table.t("FAF.Ledger.onItsWay") }]);
    await expect(player1.api.mafia.transfer(tony, rosa, { amount: 2 })).rejects.toThrow();

    for (const user of [player2, player1, gm]) await table.leaveOnly(user);
    expect([purses(), storedPurses()]).toEqual([
      [1, 5],
      [1, 5],
    ]);
  });

  it("a payment whose cost is struck from the payer's ledger does not arrive", async () => {
    await table.leaveOnly(player1);
    await player1.api.mafia.transfer(tony, rosa, { amount: 2 });
    await player1.update(tony, { "system.bucks": 3, "system.entries.slot0": "" });
    await table.leaveOnly(gm);
    expect(purses()).toEqual([3, 3]);
  });

  it("the fund's last buck goes to whoever drew it first", async () => {
    const members = [tony, rosa].map(({ uuid }) => ({ uuid, mayDraw: true }));
    await given(docks, { bucks: 1, members });
    await table.leaveOnly(player1);
    await player1.api.mafia.transfer(docks, tony);
    await table.leaveOnly(player2);
    await expect(player2.api.mafia.transfer(docks, rosa)).rejects.toThrow();
    await table.leaveOnly(gm);
    expect([...storedPurses(), docks.toObject().system.bucks]).toEqual([4, 3, 0]);
  });

  it("a debtor records a debt on an absent creditor", async () => {
    await table.leaveOnly(player1);
    const debt = { debtor: party(tony), creditor: party(rosa), reason: "" };
    await player1.send("mafia.recordFavour", debt);
    await player1.send("mafia.recordFavour", debt);
    await table.leaveOnly(player2);
    expect(debtsKeptBy(rosa.toObject())).toMatchObject([{ role: "creditor", count: 2 }]);
  });

  it("a debtor disputes a debt, and the creditor gives way", async () => {
    const debt = { debtor: party(tony), creditor: party(rosa) };
    await table.leaveOnly(player1);
    await player1.send("mafia.recordFavour", { ...debt, reason: "" });
    await player1.send("mafia.disputeDebt", { ...debt, complaint: "dispute", reason: "" });
    await table.leaveOnly(player2);
    await player2.send("mafia.settleDebt", { ...debt, verdict: "strike" });
    await table.leaveOnly(gm);
    expect([debtsKeptBy(rosa), gm.waiting()]).toMatchObject([[{ count: 0, disputed: false }], []]);
  });

  it("a move fills a public clock", async () => {
    const clock = await gm.api.clocks.create({ name: "The police", segments: 2 });
    const move = await giveMove(tony, [{ kind: "clock", amount: 2 }]);
    await table.leaveOnly(player1);
    const card = await player1.api.mafia.roll(tony, { move });
    await player1.send("mafia.tickForMove", { card: card.uuid, clock: clock.uuid });
    expect([clock.system.value, table.lastCard.type]).toEqual([2, "mafiaClock"]);
  });

  it("a player says the intent of a roll that the GM made for them, and owns up that it was illegal", async () => {
    const card = await roll(gm, tony, "miss");
    await table.leaveOnly(player1);
    await player1.send("sayIntent", { card: card.uuid, key: "move", text: "Picks the lock" });
    await mark(player1, card, "illegal");
    await table.leaveOnly(gm);
    expect([card.system.doing, tracksOf(tony).heat]).toEqual(["Picks the lock", 1]);
  });

  it("a continuation that marks a move in its roller's favour counts for nothing", async () => {
    const card = await roll(gm, tony, "miss", { illegal: true });
    await table.leaveOnly(player1);
    await player1.send("sayIntent", { card: card.uuid, key: "move", text: "Picks the lock" });
    const link = table.lastCard;
    await player1.update(link, { "system.move.illegal": false });
    expect([card.system.move.illegal, card.system.doing]).toEqual([true, ""]);
    await player1.update(link, { "system.move.illegal": true, "system.safe": true });
    expect([card.system.safe, card.system.doing]).toEqual([false, ""]);
  });

  it("a deal with an NPC waits for the GM", async () => {
    await table.leaveOnly(player1);
    const card = await player1.api.mafia.transfer(tony, lou);
    expect(await player1.text(card)).toContain(table.t("FAF.Card.waitsForGM"));
    await table.leaveOnly(gm);
    expect([gm.waiting().length, ...purses()]).toEqual([1, 3, 3]);
  });
});
