import { beforeEach, describe, expect, it } from "vitest";
import { consequence } from "../../support/fate.ts";
import type { Untyped } from "../../support/table.ts";
import { anna, boris, gm, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { defend, invoke, item, namesOf, offered, points, roll, score, send } from "./play.ts";

beforeEach(async () => {
  await setScene();
  await gm.api.fate.setRules("book");
});

describe("choosing the rules", () => {
  const settings = () =>
    ["fateStartingApproaches", "fateOneBoxPerHit", "fateWallet"].map((key) => table.setting(key));

  it("is for the GM, by the API or by one setting", async () => {
    expect(settings()).toEqual(["+3, +2, +2, +1, +1, 0", true, false]);
    await expect(player1.api.fate.setRules("forum")).toBeRefused("gmOnly");
    await expect(gm.api.fate.setRules("core")).toBeRefused("badRules", { word: "core" });
    await table.setSetting("fateRules", "forum");
    await expect.poll(() => table.setting("fateRules")).toBe("keep");
    expect(settings()).toEqual(["+3, +2, +2, +1, +1, +1", false, true]);
  });

  it("fits the ready characters to the array, unless someone has changed them", async () => {
    const arrayOf = ({ system }: Untyped) => Object.values(system.approaches).sort().join("");
    const ready = [];
    for (const entry of await table.entries("fate-characters")) ready.push(await table.createActor(entry));
    expect(ready.map(arrayOf)).toEqual(ready.map(() => "011223"));
    await gm.update(ready[0], { "system.approaches.forceful": 5 });
    await gm.api.fate.setRules("forum");
    expect(ready.slice(0, 2).map(arrayOf)).toEqual(["011225", "111223"]);
  });
});

it("names results by the ladder", async () => {
  const card = await roll(anna, "forceful", { dice: 1, difficulty: 2 });
  expect(await player1.text(card)).toMatch(/4 Great .* 2 Fair/);
  await gm.api.fate.setRules("forum");
  expect(await player1.text(card)).not.toContain("Great");
});

it("neither offers nor allows refusing a consequence, or turning it on oneself", async () => {
  const [burden] = await table.give(anna, consequence("Limp", "mild"));
  const card = await invoke(troll, await roll(troll, "forceful", { target: anna }), "Limp");
  const controls = (await player1.controls(card)).map(({ name, action }) => name ?? action);
  expect(controls.filter((each) => ["burden", "refuseInvoke", "concede"].includes(each))).toEqual([
    "concede",
  ]);
  await expect(send(player1, "fate.refuseInvoke", card, { invoke: card.system.invokes[0].id })).toBeRefused(
    "nothingToRefuse",
  );
  await expect(defend(player1, card, "quick", { burden })).toBeRefused("noBurdens");
});

it.each([true, false])("lets an ally add 1, and take it back; a GM is online: %s", async (hasGM) => {
  if (!hasGM) await gm.leave();
  const card = await roll(anna, "forceful", { difficulty: 4 });
  const help = { actor: boris.uuid, party: "acting", helps: true };
  expect([await offered(player1, card, "assist"), (await offered(player2, card, "assist")).length]).toEqual([
    [],
    1,
  ]);
  await send(player2, "fate.help", card, help);
  await expect(send(player2, "fate.help", card, help)).toBeRefused("cannotHelp");
  expect(await score(card, player1)).toBe("4:4 tie");
  await send(player2, "fate.help", card, { ...help, helps: false });
  expect(await score(card, player1)).toBe("3:4 failure");
});

it("heals a moderate consequence with the next episode, and a severe one with the scenario", async () => {
  const treated = { treated: true };
  await table.give(anna, ...["mild", "moderate", "severe"].map((each) => consequence(each, each, treated)));
  await gm.api.fate.endEpisode({ carryOver: [anna] });
  expect([namesOf(anna, "consequence"), points().anna]).toEqual([["moderate", "severe"], 3]);
  await gm.api.fate.endEpisode();
  expect(namesOf(anna, "consequence")).toEqual(["severe"]);
  await gm.api.fate.endEpisode({ endsScenario: true });
  expect(namesOf(anna, "consequence")).toEqual([]);
});

it("grants a milestone, which gives what the book says", async () => {
  const card = await gm.send("fate.grantAdvancement", {
    actors: [anna.uuid],
    reason: "",
    step: "significant",
  });
  expect(await player1.text(card)).toContain("Significant milestone");
  const spend = (choices: object) =>
    player1.send("fate.advance", { actor: anna.uuid, advancement: anna.system.advancements[0].id, choices });
  await expect(spend({ refresh: true })).toBeRefused("aboveStep");
  await spend({ newStunt: { name: "Brawler" }, raise: "forceful" });
  expect([anna.system.approaches.forceful, namesOf(anna, "stunt")]).toEqual([4, ["Brawler"]]);
});

describe("a compel", () => {
  const propose = (actor: Untyped) =>
    player1.send("fate.offerCompel", {
      aspect: item("Thick fog").uuid,
      actor: actor.uuid,
      complication: "Lost <b>again</b>",
      by: anna.uuid,
    });

  it("on oneself, by any aspect, pays once the GM approves", async () => {
    const card = await propose(anna);
    expect(await player2.text(card)).toContain("Lost <b>again</b>");
    expect([gm.waiting().length, await player1.buttons(card)]).toEqual([1, ["copy", "undo"]]);
    await expect(send(player1, "fate.answerCompel", card, { accepted: true })).toBeRefused("gmOnly");
    await send(gm, "fate.judgeCompel", card, { approved: true });
    expect(points().anna).toBe(4);
  });

  it.each([
    [true, { anna: 2, boris: 4 }],
    [false, { anna: 3, boris: 2 }],
  ])("on another costs the proposer a point only if it is accepted: %s", async (accepted, expected) => {
    const offer = await send(gm, "fate.judgeCompel", await propose(boris), { approved: true });
    expect(player2.waiting()).toMatchObject([{ card: offer.uuid }]);
    await send(player2, "fate.answerCompel", offer, { accepted });
    expect(points()).toMatchObject(expected);
  });

  it.each([
    ["endScene", false],
    ["endScene", true],
    ["endEpisode", true],
  ])("gives the stake back once when it lapses at %s; approved: %s", async (ending, approved) => {
    await gm.do(() => anna.update({ "system.fatePoints": 5 }));
    const proposal = await propose(boris);
    if (approved) await send(gm, "fate.judgeCompel", proposal, { approved });
    const summary = await gm.api.fate[ending]();
    expect([points().anna, await player1.text(summary)]).toEqual([5, expect.stringContaining("Thick fog")]);
    await expect(gm.api.undo(proposal)).toBeRefused(approved ? "undoOffer" : "Ending.past");
    await gm.api.undo(summary);
    expect([points().anna, (approved ? player2 : gm).waiting().length]).toEqual([4, 1]);
  });

  it.each([
    ["proposer", false],
    ["target", false],
    ["target", true],
  ])("lapses with its stake returned when its %s changes table; approved: %s", async (who, approved) => {
    const proposal = await propose(boris);
    if (approved) await send(gm, "fate.judgeCompel", proposal, { approved });
    await gm.api.episodes.start({ name: "Away", game: "fate", cast: [who === "target" ? boris : anna] });
    expect([points().anna, gm.waiting(), player2.waiting()]).toEqual([3, [], []]);
    await expect(gm.api.undo(proposal)).toBeRefused(approved ? "undoOffer" : "Ending.past");
  });

  it("gives the stake back before refresh is counted, and to a proposer who has left the scene", async () => {
    await propose(boris);
    await gm.api.fate.endEpisode();
    expect(points().anna).toBe(3);
    await propose(boris);
    await gm.send("fate.setSide", { scene: scene.uuid, actor: anna.uuid, side: null });
    await gm.api.fate.endScene();
    expect(points().anna).toBe(3);
  });

  it("on someone who is then deleted can still be declined", async () => {
    const proposal = await propose(troll);
    await gm.do(() => troll.delete());
    expect(await offered(gm, proposal, "judge")).toMatchObject([{ key: "decline" }]);
    await send(gm, "fate.judgeCompel", proposal, { approved: false });
    expect([anna.system.fatePoints, gm.waiting()]).toEqual([3, []]);
  });

  it("on an NPC pays into the pool, and gives the stake back if the GM declines", async () => {
    const declined = await send(gm, "fate.judgeCompel", await propose(troll), { approved: false });
    expect([points().anna, await player1.text(declined)]).toEqual([
      3,
      expect.stringContaining(t("Compel.Answer.declined")),
    ]);
    const offer = await send(gm, "fate.judgeCompel", await propose(troll), { approved: true });
    await send(gm, "fate.answerCompel", offer, { accepted: true });
    expect(points()).toMatchObject({ anna: 2, pool: 3 });
  });
});
