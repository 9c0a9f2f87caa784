import { beforeEach, describe, expect, it } from "vitest";
import { aspect, consequence } from "../../support/fate.ts";
import { PAIRINGS, type TableUser, type Untyped } from "../../support/table.ts";
import {
  anna,
  boosts,
  boris,
  defend,
  gm,
  invoke,
  item,
  marked,
  player1,
  player2,
  points,
  roll,
  scene,
  score,
  send,
  setScene,
  snapshot,
  table,
  teach,
  troll,
} from "./play.ts";

const stored = (document: Untyped) => document.toObject().system;
const waitsFor = (user: TableUser) => user.waiting().map(({ card }) => card);

describe.each(PAIRINGS)("with no GM, and never online together: %o", (pairing) => {
  beforeEach(() => setScene(pairing));

  it("two players play an attack to its end, and the GM finds it landed once and can undo it", async () => {
    await table.give(boris, consequence("Limp", "mild"));
    const before = snapshot();
    await table.leaveOnly(player1);
    const card = await roll(anna, "forceful", { dice: 3, target: boris, action: "attack" });
    await invoke(anna, card, "Limp");

    await table.leaveOnly(player2);
    expect(waitsFor(player2)).toEqual([card.uuid]);
    await send(player2, "fate.refuseInvoke", card, { invoke: card.system.invokes[0].id });
    await defend(player2, card, "quick");
    await invoke(boris, card, "Loyal friend");
    expect(await score(card, player2)).toBe("6:4 success");
    await player2.api.fate.absorb(card, { boxes: [2] });
    expect([marked(boris), waitsFor(player2), table.cards.length]).toEqual([[2], [], 2]);
    expect(stored(card).state).toBe("open");

    await table.leaveOnly(gm);
    expect(stored(card).state).toBe("settled");
    expect([points(), gm.waiting()]).toEqual([{ anna: 2, boris: 1, pool: 2 }, []]);
    await gm.api.undo(card);
    expect(snapshot()).toEqual(before);
  });

  it("a defender concedes, or takes back their own absorbing", async () => {
    await table.leaveOnly(player1);
    const [first, second] = [
      await roll(anna, "forceful", { target: boris, action: "attack" }),
      await roll(anna, "forceful", { target: boris, action: "attack" }),
    ];
    await table.leaveOnly(player2);
    await defend(player2, first, "quick");
    await player2.api.fate.absorb(first, { boxes: [3] });
    await player2.api.undo(first);
    expect([marked(boris), first.system.state]).toEqual([[], "open"]);
    await player2.api.fate.absorb(first, { boxes: [1] });
    await send(player2, "fate.concede", second, { actor: boris.uuid });
    expect([boris.system.status, points().boris]).toEqual(["conceded", 4]);
  });

  it("one creates an advantage, and the other uses its free invoke", async () => {
    await table.leaveOnly(player1);
    const made = await roll(anna, "forceful", { action: "advantage", difficulty: 2, aspectName: "Smoke" });
    await player1.api.fate.settle(made, { aspectName: "Smoke" });

    await table.leaveOnly(player2);
    const card = await roll(boris, "quick", { difficulty: 3 });
    await invoke(boris, card, "Smoke");
    expect([item("Smoke").system.freeInvokes.players, points().boris]).toEqual([0, 3]);
  });

  it.each(["target", "self", "scene"])("an advantage lands on the %s, and is renamed", async (placement) => {
    await table.leaveOnly(player1);
    const card = await roll(anna, "forceful", { action: "advantage", target: boris });
    await send(player1, "fate.choose", card, { aspectName: "Dazed", placement });
    await table.leaveOnly(player2);
    await defend(player2, card, "quick");
    await player2.api.fate.settle(card);

    await table.leaveOnly(player1);
    const { uuid, actor } = item("Dazed");
    await player1.send("fate.renameAspect", { aspect: uuid, name: "Dizzy" });
    await invoke(anna, await roll(anna, "quick"), "Dizzy");
    await table.leaveOnly(gm);
    expect(actor).toBe({ target: boris, self: anna, scene }[placement]);
    expect([item("Dizzy").system.freeInvokes.players, points().anna]).toEqual([0, 3]);
  });

  it("the target names an advantage on settling it, and renames it", async () => {
    await table.leaveOnly(player1);
    const card = await roll(anna, "forceful", { action: "advantage", target: boris, placement: "target" });
    await table.leaveOnly(player2);
    await defend(player2, card, "quick");
    await player2.api.fate.settle(card, { aspectName: "Dazed" });
    await player2.send("fate.renameAspect", { aspect: item("Dazed").uuid, name: "Dizzy" });
    await table.leaveOnly(player1);
    expect([card.system.aspectName, item("Dizzy").actor]).toEqual(["Dizzy", boris]);
  });

  it("an ally helps on another's card, and thinks better of it", async () => {
    await table.setSetting("fateTeamwork", true);
    await table.leaveOnly(player1);
    const card = await roll(anna, "forceful", { difficulty: 4 });
    await table.leaveOnly(player2);
    const scores = [];
    for (const helps of [true, false, true]) {
      await send(player2, "fate.help", card, { actor: boris.uuid, party: "acting", helps });
      scores.push(await score(card, player2));
    }
    expect(scores).toEqual(["4:4 tie", "3:4 failure", "4:4 tie"]);
  });

  it.each([
    [true, { anna: 2, boris: 4 }],
    [false, { anna: 3, boris: 2 }],
  ])("a compel that the GM has passed on is answered; accepted: %s", async (accepted, left) => {
    await table.setSetting("fateCompels", true);
    const loyal = item("Loyal friend");
    await table.leaveOnly(player1);
    const proposal = await player1.send("fate.offerCompel", { aspect: loyal.uuid, by: anna.uuid });
    expect(await player1.text(proposal)).toContain(table.t("FAF.Card.waitsForGM"));
    await table.leaveOnly(gm);
    const offer = await send(gm, "fate.judgeCompel", proposal, { approved: true });
    await table.leaveOnly(player2);
    await send(player2, "fate.answerCompel", offer, { accepted });
    await table.leaveOnly(gm);
    expect(points()).toMatchObject(left);
  });

  it("a roll in a contest stands when its maker invokes on it next", async () => {
    const lanes = [anna, boris].map(({ uuid }) => ({ actor: uuid }));
    const card = await gm.send("fate.startContest", { kind: "contest", title: "", lanes });
    await table.leaveOnly(player2);
    const dice = await table.dice("FateRoll", "4df + 3", [0, 0, 0, 0]);
    const thrown = { lane: 1, round: 0, actor: boris.uuid, approach: "forceful", dice };
    await send(player2, "fate.rollInContest", card, thrown);
    const [{ id: entry }] = card.system.attempts;
    const aspect = item("Loyal friend").uuid;
    await send(player2, "fate.invoke", card, { entry, actor: boris.uuid, aspect, effect: "bonus" });
    await table.leaveOnly(gm);
    expect([card.system.resultsIn(0), points().boris]).toEqual([[null, 5], 2]);
  });

  it("a search of the scene waits for the GM, and the card says so", async () => {
    await table.leaveOnly(player1);
    const card = await roll(anna, "forceful", { action: "advantage", difficulty: 2 });
    await send(player1, "fate.arrange", card, { intent: "discover" });
    expect(await player1.text(card)).toContain(table.t("FAF.Card.waitsForGM"));
    await table.leaveOnly(gm);
    expect(waitsFor(gm)).toEqual([card.uuid]);
  });

  it("an episode is played on, with its own scene", async () => {
    const episode = await gm.api.episodes.start({ name: "The duel", game: "fate", cast: [anna, boris] });
    await table.leaveOnly(player1);
    const made = await roll(anna, "forceful", { action: "advantage", difficulty: 2 });
    await player1.api.fate.settle(made, { aspectName: "Smoke" });
    const card = await roll(anna, "forceful", { action: "attack", target: boris });
    await table.leaveOnly(player2);
    await defend(player2, card, "quick");
    await invoke(boris, card, "Smoke");
    expect([await score(card, player2), points().boris]).toEqual(["3:4 failure", 3]);
    expect(table.lastCard.system.place.episode.uuid).toBe(episode.uuid);
  });

  it.each(["a scene", "no scene"])("one lays Smoke bombs in %s, and the other uses them", async (where) => {
    const bombs = await teach(anna, "smoke-bombs");
    if (where === "no scene") await gm.do(() => scene.delete());
    await table.leaveOnly(player1);
    await player1.api.use(bombs.uuid);

    await table.leaveOnly(player2);
    await invoke(boris, await roll(boris, "quick"), bombs.system.creates);
    await table.leaveOnly(gm);
    expect([item(bombs.system.creates).system.freeInvokes.players, points().boris]).toEqual([0, 3]);
  });

  it("a boost won from another's click is on its way, and arrives once", async () => {
    await table.leaveOnly(player1);
    const card = await roll(anna, "quick", { target: boris, action: "attack" });
    await table.leaveOnly(player2);
    await defend(player2, card, "quick");
    await player2.api.fate.settle(card);
    expect(await player2.text(card)).toContain(table.t("FAF.Card.onItsWay", { names: "Anna" }));

    for (const user of [player1, player2, gm, player1]) await table.leaveOnly(user);
    expect(boosts(anna)).toBe(1);
    expect(await player1.text(card)).not.toContain(table.t("FAF.Card.onItsWay", { names: "Anna" }));
  });

  it("an ally's boost cannot be spent twice while its spending is on its way", async () => {
    const [edge] = await table.give(anna, aspect("Edge", { kind: "boost" }));
    await table.leaveOnly(player2);
    const [first, second] = [await roll(boris, "quick"), await roll(boris, "quick")];
    await invoke(boris, first, "Edge");
    await expect(
      player2.api.fate.invoke(second, { actor: boris, aspect: edge, effect: "bonus" }),
    ).rejects.toThrow();
    expect(await score(second, player2)).toBe("2");

    await table.leaveOnly(player1);
    expect([boosts(anna), points().boris]).toEqual([0, 3]);
  });

  it("an NPC's defence waits for the GM, and the card says so", async () => {
    await table.leaveOnly(player1);
    const card = await roll(anna, "forceful", { target: troll, action: "attack" });
    expect(await player1.text(card)).toContain(table.t("FAF.Card.waitsForGM"));
    await table.leaveOnly(gm);
    expect(waitsFor(gm)).toEqual([card.uuid]);
    expect(await gm.text(card)).not.toContain(table.t("FAF.Card.waitsForGM"));
  });

  it("a continuation that rewrites the other side's dice counts for nothing", async () => {
    await table.leaveOnly(player1);
    const card = await roll(anna, "forceful", { dice: 4, target: boris, action: "attack" });
    await table.leaveOnly(player2);
    await defend(player2, card, "quick");
    await player2.update(table.lastCard, { "system.roll.faces": [-1, -1, -1, -1] });
    expect([card.system.roll.faces, card.system.defence]).toEqual([[1, 1, 1, 1], null]);
  });

  it("a forged outbox takes nothing from another's character", async () => {
    await table.leaveOnly(player1);
    const change = { op: "add", path: "system.fatePoints", from: 3, to: 0 };
    const request = { id: "forged", name: "fate.invoke" };
    const entry = { id: "forged", actor: boris.uuid, request, user: player1.id, time: 1, changes: [change] };
    const entries = [{ ...entry, card: null, reverses: null, cause: { key: "FAF.Ledger.byHand" } }];
    const outbox = JSON.stringify([{ number: 1, actor: boris.uuid, payers: [], entries }]);
    await player1.do(() => player1.document.setFlag("fate-and-family", "outbox", `outbox:${outbox}`));
    await table.leaveOnly(gm);
    expect(points().boris).toBe(3);
  });

  it("players may write the current scene only, and are still shown none of its secrets", async () => {
    await gm.update(scene, {
      "system.notes": '<p>Dark</p><section class="secret"><p>Trapdoor</p></section>',
    });
    expect(await player1.do(() => [scene.isOwner, scene.visible])).toEqual([true, false]);
    await expect(player1.api.exportCharacter(scene, "text")).toBeRefused("unseen");
    const edit = { document: scene.uuid, path: "system.pool", edit: { by: -1 } };
    await expect(player1.send("editByHand", edit)).toBeRefused("notYours");

    const next = await table.createActor({ name: "Cellar", type: "fateScene" });
    await gm.send("fate.openScene", { scene: next.uuid });
    expect(await player1.do(() => [scene.isOwner, next.isOwner])).toEqual([false, true]);
  });
});
