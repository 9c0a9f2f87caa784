import { beforeEach, describe, expect, it } from "vitest";
import { aspect } from "../../support/fate.ts";
import { anna, boris, gm, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { boosts, defend, item, roll, score, send, snapshot } from "./play.ts";

beforeEach(() => setScene());

const advantage = (options: object) => roll(anna, "clever", { action: "advantage", ...options });

describe("creating an advantage", () => {
  it("with style puts an aspect with two free invokes on the scene", async () => {
    await player1.api.fate.settle(await advantage({ dice: 2, difficulty: 0 }), { aspectName: "High ground" });
    expect(item("High ground").parent).toBe(scene);
    expect(item("High ground").system.freeInvokes).toEqual({ players: 2, opponents: 0, others: 0 });
  });

  it("on a tie gives a boost", async () => {
    await player1.api.fate.settle(await advantage({ difficulty: 1 }), { aspectName: "A foothold" });
    expect(anna.items.getName("A foothold").system.kind).toBe("boost");
  });

  it("against a defender keeps the roller's name and choice on the card until it is settled", async () => {
    const card = await advantage({ target: troll });
    await send(player1, "fate.choose", card, { aspectName: "Off balance" });
    await defend(gm, card, "forceful", { dice: 1 });
    expect(await score(card)).toBe("1:4 failure");
    await expect(send(player2, "fate.choose", card, { choice: "nothing" })).toBeRefused("notYours", {
      name: "Anna",
    });
    await send(player1, "fate.choose", card, { choice: "backfire" });
    await gm.api.fate.settle(card);
    expect(item("Off balance").system.freeInvokes).toMatchObject({ players: 0, opponents: 1 });
    expect(boosts(troll)).toBe(1);
  });

  it.each([
    ["target", true],
    ["self", true],
    ["self", false],
  ])("puts it on the %s until the scene ends; a GM is online: %s", async (placement, hasGM) => {
    if (!hasGM) await gm.leave();
    const card = await advantage({ target: boris });
    await send(player1, "fate.choose", card, { aspectName: "Sand in the eyes", placement });
    await player2.api.fate.settle(await defend(player2, card, "careful", { dice: -1 }));
    const bearer = placement === "self" ? anna : boris;
    await expect.poll(() => item("Sand in the eyes")?.parent).toBe(bearer);
    expect(await player2.text(card)).toContain(`${bearer.name}: the new aspect “Sand in the eyes”`);
    if (!hasGM) await gm.join();
    await gm.api.fate.endScene();
    expect(item("Sand in the eyes")).toBeUndefined();
  });

  it("makes a scene if there is none", async () => {
    await gm.do(() => scene.delete());
    await player1.api.fate.settle(await advantage({ difficulty: 0 }));
    expect(item(t("Unnamed.aspect")).parent).toMatchObject({ type: "fateScene", system: { current: true } });
  });
});

describe("discovering an aspect", () => {
  it("of the scene is the GM's to settle, and may backfire", async () => {
    const card = await advantage({ dice: -1, intent: "discover", difficulty: 1 });
    for (const player of [player1, player2])
      expect(await player.text(card, { panel: "invoke" })).not.toContain("Rotten plank");
    await send(player1, "fate.choose", card, { choice: "backfire" });
    await expect(player1.api.fate.settle(card)).toBeRefused("gmReveals");
    await gm.api.fate.settle(card);
    expect(item("Rotten plank").system).toMatchObject({
      hidden: false,
      freeInvokes: { players: 0, opponents: 1 },
    });
  });

  it("reveals the one that the GM aims at", async () => {
    const [goats] = await table.give(troll, aspect("Afraid of goats", { hidden: true }));
    const card = await advantage({ intent: "discover", difficulty: 1 });
    await send(gm, "fate.arrange", card, { aim: goats.uuid });
    expect(await player1.text(card)).not.toContain("Afraid of goats");
    await gm.api.fate.settle(card);
    expect(goats.system).toMatchObject({ hidden: false, freeInvokes: { players: 1 } });
    expect(item("Rotten plank").system.hidden).toBe(true);
  });

  it("where nothing is hidden promises nothing, tells a player nothing early, and can be settled", async () => {
    const card = await advantage({ intent: "discover", difficulty: 0 });
    const promise = t("Prospect.ifHidden", { gain: t("Prospect.advantage", { name: "Anna", count: 1 }) });
    expect(await gm.text(card)).toContain("Rotten plank”. Anna");
    await gm.update(item("Rotten plank"), { "system.hidden": false });
    expect(await player1.text(card)).toContain(promise);
    expect(await gm.text(card)).toContain(t("Effect.Advantage.nothingHidden"));

    const before = snapshot();
    await gm.api.fate.settle(card);
    expect(await player1.text(card)).toContain(t("Effect.Advantage.nothingHidden"));
    expect([snapshot(), gm.waiting()]).toEqual([before, []]);
  });

  it("of a defender who hides nothing comes to nothing", async () => {
    const card = await advantage({ dice: 2, intent: "discover", target: troll });
    await defend(gm, card, "careful");
    await gm.api.fate.settle(card);
    expect(await gm.text(card)).toContain(t("Effect.Advantage.nothingHidden"));
  });
});

describe("using a known aspect", () => {
  it("gives a free invoke even on a tie", async () => {
    await player1.api.fate.settle(await advantage({ aim: item("Thick fog"), difficulty: 1 }));
    expect(item("Thick fog").system.freeInvokes).toMatchObject({ players: 1 });
  });

  describe.each([
    ["deleted", () => gm.do(() => item("Loyal friend").delete())],
    ["out of the scene", () => gm.send("fate.setSide", { scene: scene.uuid, actor: boris.uuid, side: null })],
  ])("that is then %s", (_how, loseAim) => {
    it("says so, and takes another aim", async () => {
      const card = await advantage({ aim: item("Loyal friend"), difficulty: 1 });
      await loseAim();
      expect(await player1.text(card)).toContain(t("Effect.Advantage.none"));
      await send(player1, "fate.arrange", card, { aim: item("Stone skin").uuid });
      await player1.api.fate.settle(card);
      expect(item("Stone skin").system.freeInvokes).toMatchObject({ players: 1 });
    });

    it("comes to nothing when it is settled", async () => {
      const card = await advantage({ dice: 2, aim: item("Loyal friend"), target: troll });
      await defend(gm, card, "careful");
      await loseAim();
      const before = snapshot();
      await gm.api.fate.settle(card);
      expect(await player1.text(card)).toContain(t("Effect.Advantage.none"));
      expect(snapshot()).toEqual(before);
    });
  });
});
