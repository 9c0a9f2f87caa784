import { expect, it } from "vitest";
import type { Untyped } from "../../support/table.ts";
import {
  describeFamily,
  docks,
  giveMove,
  gm,
  player1,
  roll,
  rosa,
  stateOf,
  table,
  tony,
  tracksOf,
  words,
} from "./family.ts";

const charge = (card: Untyped, price: unknown) => gm.send("mafia.namePrice", { card: card.uuid, price });
const startClock = (hidden = false) => gm.api.clocks.create({ name: "Sirens", segments: 2, hidden });

describeFamily("the price of a bare stat", () => {
  it("is offered to the GM alone, on 7 to 9 or a miss, and keeps nobody waiting", async () => {
    const [partial, success] = [await roll(player1, tony, "partial"), await roll(player1, tony, "success")];
    expect(await gm.buttons(partial)).toContain("charge");
    expect([...(await player1.buttons(partial)), ...(await gm.buttons(success))]).not.toContain("charge");
    expect([partial.system.settled, gm.waiting()]).toEqual([true, []]);
    await expect(charge(success, "heat")).toBeRefused("cardChanged");
  });

  it("is booked, can be taken back a step at a time, and is undone with the roll", async () => {
    const [before, clock] = [stateOf(tony), await startClock()];
    const card = await roll(player1, tony, "miss", { illegal: true });
    for (const price of ["heat", "wounds", { clock: clock.uuid }, "bucks", "bucks"])
      await charge(card, price);
    expect([tracksOf(tony), clock.system.value]).toMatchObject([{ heat: 2, xp: 2, wounds: 1, bucks: 1 }, 1]);
    expect(await player1.text(card)).toContain(`${words("Track.clock")} +1 Sirens`);

    await charge(card, "back");
    expect([tracksOf(tony).bucks, await player1.text(card)]).toEqual([
      2,
      expect.stringContaining(`${words("Track.bucks")} −1`),
    ]);
    await expect(player1.api.undo(card)).toBeRefused("undoNotYours");
    await gm.api.undo(card);
    expect([stateOf(tony), clock.system.value]).toEqual([before, 0]);
  });

  it("takes back the news of a clock that it filled", async () => {
    const [clock, card] = [await startClock(), await roll(player1, tony, "partial")];
    await gm.api.clocks.tick(clock);
    await charge(card, { clock: clock.uuid });
    expect(await player1.text(table.lastCard)).toContain(table.t("FAF.Clock.full"));
    await charge(card, "back");
    expect(await player1.text(table.lastCard)).toContain(table.t("FAF.Clock.takenBack"));
  });

  it("tells players nothing of a hidden clock", async () => {
    const [clock, card] = [await startClock(true), await roll(player1, tony, "partial")];
    const seen = await player1.text(card);
    await charge(card, { clock: clock.uuid });
    expect(seen).toContain(await player1.text(card));
    expect([await gm.text(card), JSON.stringify(card.toObject())]).toEqual([
      expect.stringContaining("Sirens"),
      expect.not.stringContaining("Sirens"),
    ]);
  });

  it("stops naming a clock that is hidden later", async () => {
    const [clock, card] = [await startClock(), await roll(player1, tony, "partial")];
    await charge(card, { clock: clock.uuid });
    await clock.update({ name: "The mole", "system.hidden": true });
    expect(await player1.text(card)).not.toContain(words("Track.clock"));
    expect(await gm.text(card)).toContain("The mole");
  });
});

describeFamily("a move that ticks a clock", () => {
  const stall = async () =>
    player1.api.mafia.roll(tony, { move: await giveMove(tony, [{ kind: "clock", amount: 3 }]) });

  it.each([true, false])(
    "lets its roller say which, and says how far it moved; GM online: %s",
    async (online) => {
      const clock = await startClock();
      if (!online) await gm.leave();
      const card = await stall();
      expect([player1.waiting().length, await player1.buttons(card)]).toEqual([
        1,
        expect.arrayContaining(["tick"]),
      ]);
      const tick = () => player1.send("mafia.tickForMove", { card: card.uuid, clock: clock.uuid });
      await tick();
      expect(await player1.text(card)).toContain(`+2 Sirens · ${words("Card.instead", { amount: "+3" })}`);
      expect([clock.system.value, table.lastCard.type, player1.waiting()]).toEqual([2, "mafiaClock", []]);
      await expect(tick()).toBeRefused("alreadyApplied");
    },
  );

  it("leaves a hidden clock, or none, to the GM", async () => {
    const [hidden, card] = [await startClock(true), await stall()];
    expect([gm.waiting().length, await player1.text(card)]).toEqual([
      1,
      expect.not.stringContaining("Sirens"),
    ]);
    for (const clock of [hidden.uuid, null])
      await expect(player1.send("mafia.tickForMove", { card: card.uuid, clock })).toBeRefused("gmOnly");
    await gm.send("mafia.tickForMove", { card: card.uuid, clock: null });
    expect(await player1.text(card)).toContain(words("Card.unchanged", { what: words("Track.clock") }));
    expect(card.system.settled).toBe(true);
  });
});

describeFamily("a job that pays", () => {
  it.each([
    [false, [5, 5, 5]],
    [true, [3, 3, 7]],
  ])("gives its bucks to each or to the fund (%s), and Undo takes them back", async (toFund, purses) => {
    const before = stateOf(tony, rosa, docks);
    const pay = { bucks: 2, fund: toFund ? docks.uuid : null };
    const card = await gm.send("mafia.rewardJob", { actors: [tony.uuid, rosa.uuid], job: "", ...pay });
    expect([tony, rosa, docks].map(({ system }) => system.bucks)).toEqual(purses);
    const sum = words("Transfer.bucks", { count: 2 });
    expect(await player1.text(card)).toContain(
      words(toFund ? "Job.paidToFund" : "Job.paidToEach", { sum, name: "Docks" }),
    );
    await gm.api.undo(card);
    expect(stateOf(tony, rosa, docks)).toEqual(before);
  });
});
