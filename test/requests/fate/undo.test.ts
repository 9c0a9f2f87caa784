import fc from "fast-check";
import { beforeEach, expect, it } from "vitest";
import { INVOKE_EFFECTS } from "../../../src/fate/rules/exchange.ts";
import { aspect, consequence } from "../../support/fate.ts";
import { type Untyped } from "../../support/table.ts";
import { anna, boris, gm, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { actors, defend, invoke, item, marked, points, roll, send, snapshot, teach } from "./play.ts";

beforeEach(() => setScene());

const blocked = (name: string, cause: string) =>
  table.t("FAF.Refusal.undoBlocked", { name, cause: t(cause) });

it("a helper takes back their invoke, and not the roll", async () => {
  const card = await invoke(boris, await roll(anna, "quick", { difficulty: 2 }), "Loyal friend", {
    effect: "help",
  });
  await player2.api.undo(card);
  await expect(player2.api.undo(card)).toBeRefused("undoOthersCard");
  expect(points()).toMatchObject({ anna: 3, boris: 3 });
});

it.each(["a GM", "no GM"])(
  "a roller's undo gives the side's free invokes back, with %s online",
  async (who) => {
    await table.give(scene, aspect("On fire", { kind: "situation", freeInvokes: { players: 1 } }));
    await table.give(troll, consequence("Cracked tusk", "mild", { freeInvokes: { players: 1 } }));
    await table.give(boris, aspect("An opening", { kind: "boost" }));
    const before = snapshot();
    if (who === "no GM") await gm.leave();
    const card = await roll(anna, "quick", { difficulty: 9 });
    for (const name of ["On fire", "Cracked tusk", "An opening"]) await invoke(anna, card, name);
    expect(await player1.buttons(card)).toContain("undo");
    await expect(player2.api.undo(card)).toBeRefused("undoNotYours");

    await player1.api.undo(card);
    if (who === "no GM") await gm.join();
    const undelivered = (actor: object) => ({ ...actor, delivered: null });
    expect([card.system.undone, snapshot().map(undelivered)]).toEqual([true, before.map(undelivered)]);
  },
);

it.each(["a GM", "no GM"])("a roller undoes what they did to the scene, with %s online", async (who) => {
  const clock = await gm.api.clocks.create({ name: "The flood", segments: 4 });
  const before = snapshot();
  if (who === "no GM") await gm.leave();
  const advantage = await roll(anna, "forceful", { action: "advantage", difficulty: 2 });
  await player1.api.fate.settle(advantage, { aspectName: "High ground" });
  const overcome = await roll(anna, "forceful");
  await send(player1, "fate.arrange", overcome, { aim: clock.uuid });
  expect(await player1.text(overcome)).toContain(t("Card.needsDifficulty"));
  await send(player1, "fate.arrange", overcome, { difficulty: 2 });
  expect(await player1.text(overcome)).not.toContain(t("Card.needsDifficulty"));
  await player1.api.fate.settle(overcome);
  expect([item("High ground").parent, clock.system.value]).toEqual([scene, 1]);

  for (const card of [advantage, overcome]) {
    await expect(player2.api.undo(card)).toBeRefused("undoNotYours");
    expect(await player1.buttons(card)).toContain("undo");
    await player1.api.undo(card);
  }
  expect([snapshot(), clock.system.value]).toEqual([before, 0]);
});

it("harm to another's character is not the attacker's to undo", async () => {
  const card = await player2.api.fate.absorb(await roll(anna, "forceful", { target: boris, difficulty: 1 }));
  await expect(player1.api.undo(card)).toBeRefused("undoNotYours", { name: "Boris" });
  expect(marked(boris)).toEqual([2]);
  await gm.api.undo(card);
  expect(marked(boris)).toEqual([]);
});

it("a consequence that a concession has paid for stays", async () => {
  const card = await roll(anna, "forceful", { target: boris, difficulty: 1 });
  await player2.api.fate.absorb(card, { consequences: ["mild"] });
  await player2.api.fate.concede(boris);
  await expect(gm.api.undo(card)).rejects.toThrow(blocked("Boris", "Cause.concede"));
});

it("a point that an ending has restored does not come back again", async () => {
  const fromHand = await invoke(anna, await roll(anna, "quick"), "Strong as an ox");
  const fromPool = await invoke(null, await roll(anna, "quick"), "Thick fog", { effect: "hinder" });
  const ending = await gm.api.fate.endEpisode();
  // The ledgers remember, even when the chat does not.
  await gm.do(() => ending.delete());
  await expect(gm.api.undo(fromHand)).rejects.toThrow(blocked("Anna", "Summary.episode"));
  await expect(gm.api.undo(fromPool)).rejects.toThrow(blocked("Bridge", "Scene.begun"));
  expect(points()).toEqual({ anna: 3, boris: 3, pool: 2 });
});

it("nor does a stunt's use", async () => {
  const burglar = await teach(anna, "burglar");
  const card = await player1.api.fate.declare(burglar);
  await gm.api.fate.endEpisode();
  await player1.api.fate.declare(burglar);
  await expect(player1.api.undo(card)).rejects.toThrow(blocked("Anna", "Summary.episode"));
  expect(burglar.system.uses).toEqual({ spent: 1, max: 3 });
});

/** An index into a list that is known only in play, counted round. */
const pick = fc.nat(30);
const among = (list: Untyped[], index: number) => list[index % list.length];

const exchanges = fc.record({
  roller: pick,
  target: pick,
  action: fc.constantFrom("attack", "attack", "overcome", "advantage"),
  intent: fc.constantFrom("create", "discover"),
  modifier: fc.constantFrom(-4, 0, 1, 3, 7, 11, 20),
  dice: fc.integer({ min: -4, max: 4 }),
  invokes: fc.array(fc.record({ by: pick, aspect: pick, effect: fc.constantFrom(...INVOKE_EFFECTS) }), {
    maxLength: 3,
  }),
  answer: fc.constantFrom("defend", "defend", "defend", "concede"),
  ending: fc.constantFrom(null, null, "endScene", "endEpisode"),
});

async function playExchange({ roller, target, action, intent, modifier, dice, invokes, answer }: Untyped) {
  const people = [anna, boris, troll];
  const actor = among(people, roller);
  const victim = among(
    people.filter((each) => each !== actor),
    target,
  );
  const card = await roll(actor, "quick", {
    action,
    modifier,
    dice,
    target: victim,
    ...(action === "advantage" && { intent }),
  });
  for (const { by, aspect, effect } of invokes) {
    const { name } = among(
      actors().flatMap(({ items }) => items.contents),
      aspect,
    );
    await invoke(among([actor, actor, ...people], by), card, name, { effect, dice, user: gm }).catch(
      (error) => {
        if (!error.phrase) throw error;
      },
    );
  }
  if (answer === "concede" && action === "attack" && victim.system.status === "active")
    return gm.api.fate.concede(victim);
  await defend(gm, card, "quick", { dice });
  await gm.api.fate.settle(card);
  return card.system.hit ? gm.api.fate.absorb(card) : card;
}

it("undoing any run of exchanges and endings, newest first, restores each state on the way", async () => {
  await gm.update(anna, { system: { fatePoints: 1, wallet: 4 } });
  await gm.update(boris, { "system.fatePoints": 5 });
  await gm.update(scene, { "system.pool": 1 });
  await gm.update(item("Thick fog"), { "system.freeInvokes": { players: 1, opponents: 1 } });
  await table.give(anna, aspect("An opening", { kind: "boost" }));
  await table.give(boris, consequence("Ribs", "severe"), consequence("Limp", "mild", { treated: true }));
  await table.give(troll, aspect("Afraid of goats", { hidden: true }));

  const ends = new Set([JSON.stringify(snapshot())]);
  await fc.assert(
    fc.asyncProperty(fc.array(exchanges, { minLength: 1, maxLength: 3 }), async (script) => {
      const played = [];
      for (const { ending, ...exchange } of script) {
        played.push({ before: snapshot(), card: await playExchange(exchange) });
        if (ending)
          played.push({
            before: snapshot(),
            card: await gm.api.fate[ending]({ carryOver: [anna, boris, troll] }),
          });
      }
      ends.add(JSON.stringify(snapshot()));
      for (const { before, card } of played.reverse()) {
        await gm.api.undo(card);
        expect(snapshot()).toEqual(before);
        await gm.do(() => card.delete());
      }
    }),
    // A failed run leaves the table changed, so there is nothing sound to shrink against.
    { numRuns: 12, endOnFailure: true },
  );
  expect(ends.size - 1, "runs that changed something").toBeGreaterThan(8);
});

it("offers Undo and Reopen only while they would work", async () => {
  const made = await roll(anna, "forceful", { action: "advantage", difficulty: 2 });
  await player1.api.fate.settle(made, { aspectName: "High ground" });
  const used = await invoke(anna, await roll(anna, "quick", { difficulty: 2 }), "High ground");
  expect(await gm.buttons(made)).not.toContain("undo");
  expect(await gm.buttons(made)).not.toContain("reopen");
  await expect(gm.api.undo(made)).toBeRefused("undoBlocked");
  await gm.api.undo(used);
  expect(await gm.buttons(made)).toEqual(expect.arrayContaining(["undo", "reopen"]));
});

it("offers no Undo for what the ledger has forgotten", async () => {
  const card = await invoke(anna, await roll(anna, "quick", { difficulty: 2 }), "Thick fog");
  await gm.do(() => anna.update({ "system.entries.slot0": "" }));
  expect(await player1.buttons(card)).not.toContain("undo");
  await expect(player1.api.undo(card)).toBeRefused("undoTooOld");
});

it("undoing a roll that a change of scene closed leaves the new scene in play", async () => {
  const card = await roll(anna, "forceful");
  const cellar = await table.createActor({ name: "Cellar", type: "fateScene" });
  await gm.send("fate.openScene", { scene: cellar.uuid });
  await gm.api.undo(card);
  expect([cellar.system.current, card.system.trail.receipts]).toEqual([true, []]);
});
