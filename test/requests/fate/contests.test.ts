import { beforeEach, describe, expect, it } from "vitest";
import { consequence, faces, stunt } from "../../support/fate.ts";
import type { TableUser, Untyped } from "../../support/table.ts";
import { anna, boris, gm, player1, player2, setScene, t, table, troll } from "./play.ts";
import { boosts, item, offered, points, send } from "./play.ts";

beforeEach(() => setScene());

/** A Forceful roll, which makes 3 and the dice. Gives the attempt's id. */
async function attempt(user: TableUser, card: Untyped, lane: number, actor: Untyped, sum = 0) {
  const dice = await table.dice("FateRoll", "4df + 3", faces(sum));
  const { round } = card.system;
  await send(user, "fate.rollInContest", card, {
    lane,
    round,
    actor: actor.uuid,
    approach: "forceful",
    dice,
  });
  return card.system.attempts.at(-1).id;
}

const score = (card: Untyped) => send(gm, "fate.scoreContest", card, { round: card.system.round });

describe("a contest", () => {
  const start = (...actors: Untyped[]) =>
    gm.send("fate.startContest", {
      kind: "contest",
      title: "The chase",
      lanes: actors.map(({ uuid }) => ({ actor: uuid })),
    });

  async function exchange(card: Untyped, annas: number, trolls: number) {
    await attempt(player1, card, 0, anna, annas);
    await attempt(gm, card, 1, troll, trolls);
    await score(card);
  }

  it("keeps the score on one card until someone has three victories", async () => {
    await expect(start(anna, anna)).toBeRefused("needsTwo");
    const card = await start(anna, troll);
    expect(player1.waiting()).toMatchObject([{ what: "Roll · The chase, exchange 1" }]);
    await expect(score(card)).toBeRefused("notScorable");
    await exchange(card, 1, 0);
    await exchange(card, 0, 0);
    expect(await gm.buttons(card)).toContain("twist");
    await exchange(card, 0, 2);
    await exchange(card, 3, 0);

    const text = await player2.text(card);
    expect(text).toContain("Exchange 2. A tie: an unexpected twist Anna 3 · Troll 3");
    expect(text).toContain("Exchange 4. Anna: +2 victories");
    expect(text).toContain(`${t("Contest.won")} Anna`);
    expect([table.cards.length, card.rolls.length, gm.waiting(), boosts(anna)]).toEqual([1, 8, [], 0]);
    await expect(attempt(player1, card, 0, anna)).toBeRefused("over");
  });

  it("takes one roll from each, and invokes and stunts until it is scored", async () => {
    const [runner] = await table.give(
      anna,
      stunt("Runner", { action: "overcome" }),
      consequence("Limp", "mild"),
    );
    const card = await start(anna, troll);
    const entry = await attempt(player1, card, 0, anna);
    await expect(attempt(player1, card, 0, anna)).toBeRefused("notOpen");
    await expect(attempt(player1, card, 1, anna)).toBeRefused("notOpen");
    await attempt(gm, card, 1, troll, 3);
    const invoke = (user: TableUser, actor: Untyped, name: string, effect: string) =>
      user.api.fate.invoke(card, { actor, aspect: item(name), effect, entry });
    await invoke(player1, anna, "Thick fog", "bonus");
    await invoke(player2, boris, "Loyal friend", "help");
    await send(player1, "fate.applyStunt", card, {
      entry,
      party: "acting",
      stunt: runner.uuid,
      applied: true,
    });
    await invoke(gm, troll, "Limp", "hinder");
    await send(player2, "fate.takeBackInvoke", card, { invoke: card.system.attempts[0].invokes[1].id });
    expect([card.system.resultsIn(0), points()]).toEqual([[5, 6], { anna: 2, boris: 3, pool: 1 }]);

    await score(card);
    expect(points().anna).toBe(3);
    await expect(invoke(player1, anna, "Strong as an ox", "bonus")).toBeRefused("scored");
    await gm.api.undo(card);
    expect(points()).toEqual({ anna: 3, boris: 3, pool: 2 });
  });

  it("sets one against a rival that does not roll, with the GM's modifier on every roll", async () => {
    const fire = { task: "The fire", difficulty: 3 };
    const begin = (...lanes: object[]) => gm.send("fate.startContest", { kind: "contest", title: "", lanes });
    await expect(begin(fire, { ...fire, task: "The smoke" })).toBeRefused("needsTwo");
    const card = await begin({ actor: anna.uuid, modifier: -1 }, fire);
    expect([player1.waiting().length, player2.waiting(), await player2.buttons(card)]).toEqual([
      1,
      [],
      ["copy"],
    ]);
    await expect(attempt(player2, card, 1, boris)).toBeRefused("notOpen");
    for (const dice of [2, -2, 0]) {
      await attempt(player1, card, 0, anna, dice);
      await score(card);
    }
    expect(card.system.scored).toEqual([
      [4, 3],
      [0, 3],
      [2, 3],
    ]);
    expect(await player1.text(card)).toContain(`${t("Contest.won")} The fire`);
  });

  it("says that someone has not rolled, and lets the GM reopen an exchange until play goes on", async () => {
    const card = await start(anna, troll, boris);
    const reopen = async () =>
      send(gm, "fate.reopenContest", card, { step: (await offered(gm, card, "reopen"))[0].key });
    await attempt(player1, card, 0, anna, 1);
    await attempt(gm, card, 1, troll);
    expect(await gm.text(card)).toContain("Score exchange 1 without the other rolls");
    await score(card);
    expect(await player1.buttons(card)).not.toContain("reopen");
    await reopen();
    await attempt(player2, card, 2, boris, 4);
    await score(card);
    expect(card.system.scored).toEqual([[4, 3, 7]]);

    const step = card.system.trail.steps.at(-1).id;
    await attempt(player1, card, 0, anna);
    expect(await offered(gm, card, "reopen")).toEqual([]);
    await expect(send(gm, "fate.reopenContest", card, { step })).toBeRefused("playedOn");
    await send(gm, "fate.closeContest", card);
    await reopen();
    expect(player2.waiting()).toHaveLength(1);
  });

  it("goes on without one who leaves for another episode, until they come back", async () => {
    const card = await start(anna, boris, troll);
    const entry = await attempt(player1, card, 0, anna);
    await attempt(gm, card, 2, troll);
    await gm.api.episodes.start({ name: "The heist", game: "fate", cast: [anna, boris] });
    expect(card.system.waitingFor().map(({ actor }: Untyped) => actor)).toEqual([null]);
    expect(await player2.buttons(card)).not.toContain("roll");
    await expect(attempt(player2, card, 1, boris)).toBeRefused("notOpen");
    const invoking = { entry, actor: anna.uuid, aspect: item("Strong as an ox").uuid, effect: "bonus" };
    await expect(send(player1, "fate.invoke", card, invoking)).toBeRefused("leftBehind");

    await gm.api.episodes.move([boris], null);
    await attempt(player2, card, 1, boris);
    expect(card.system.attempts).toHaveLength(3);
  });

  it("takes the players' rolls and invokes with no GM, and ends with its scene", async () => {
    const card = await start(anna, boris);
    await gm.leave();
    const entry = await attempt(player1, card, 0, anna);
    await attempt(player2, card, 1, boris, 1);
    await player1.api.fate.invoke(card, { actor: anna, aspect: item("Thick fog"), effect: "bonus", entry });
    await gm.join();
    await score(card);
    expect(card.system.scored).toEqual([[5, 4]]);
    await gm.api.fate.endScene();
    expect([player1.waiting(), await player1.text(card)]).toEqual([
      [],
      expect.stringContaining(t("Contest.stopped")),
    ]);
  });
});

it("a challenge has a roll for each task, takes more tasks, and reads them together", async () => {
  const lanes = [
    { task: "Hold the wheel", actor: anna.uuid, difficulty: 0 },
    { task: "Calm the crew", difficulty: 4 },
  ];
  const card = await gm.send("fate.startContest", { kind: "challenge", title: "", lanes });
  expect([player1.waiting().length, player2.waiting().length]).toEqual([2, 1]);
  await expect(attempt(player2, card, 0, boris)).toBeRefused("notOpen");
  await attempt(player1, card, 0, anna);
  await attempt(player2, card, 1, boris);
  await send(gm, "fate.addTasks", card, { lanes: [{ task: "Mend the sail", difficulty: 5 }] });
  await attempt(player2, card, 2, boris);
  await score(card);
  expect(await player1.text(card)).toContain("Success with style: 1 · Failure: 2");
  expect([boosts(anna), boosts(boris), gm.waiting()]).toEqual([1, 0, []]);
  await send(gm, "fate.reopenContest", card, { step: card.system.trail.steps.at(-1).id });
  expect([boosts(anna), card.system.effects, gm.waiting().length]).toEqual([0, [], 1]);
});
