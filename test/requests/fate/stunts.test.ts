import { beforeEach, describe, expect, it } from "vitest";
import { aspect, consequence, faces, stunt } from "../../support/fate.ts";
import { type TableUser, type Untyped } from "../../support/table.ts";
import { anna, boris, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { boosts, defend, item, marked, offered, roll, score, send, snapshot, teach } from "./play.ts";

beforeEach(() => setScene());

/** Clicks the stunt on Anna's sheet. */
function use(stunt: Untyped) {
  table.queueFaces(faces(0));
  return player1.api.use(stunt.uuid).finally(() => table.clearFaces());
}

describe("a bonus", () => {
  it("is rolled with its own approach and action", async () => {
    const card = await roll(anna, undefined, { stunt: await teach(anna, "leader") });
    expect(card.system).toMatchObject({ action: "advantage", roll: { approach: "flashy" } });
    expect(await score(card)).toBe("4");
  });

  it("is otherwise only offered, for as long as it fits", async () => {
    const leader = await teach(anna, "leader");
    const card = await roll(anna, "flashy");
    const apply = (applied: boolean, user = player1) =>
      send(user, "fate.applyStunt", card, { party: "acting", stunt: leader.uuid, applied });
    expect(await player1.buttons(card)).not.toContain("applyStunt");
    await expect(apply(true)).toBeRefused("stuntMismatch", { name: leader.name });

    await send(player1, "fate.arrange", card, { action: "advantage" });
    expect(await player1.buttons(card)).toContain("applyStunt");
    expect(await score(card)).toBe("2");
    await expect(apply(true, player2)).toBeRefused("notYours", { name: "Anna" });
    await apply(true);
    expect(await score(await apply(true)), "it counts once").toBe("4");
    expect(await score(await apply(false))).toBe("2");
    await apply(true);
    await send(player1, "fate.arrange", card, { action: "attack" });
    expect(await score(card)).toBe("2");
  });

  it("is added by the defender after the defence, and by the attacker before it", async () => {
    const [annas] = await table.give(anna, stunt("Lunge", { effect: "bonus", amount: 2 }));
    const [his] = await table.give(boris, stunt("Sidestep", { effect: "bonus", amount: 2 }));
    const card = await roll(anna, "forceful", { target: boris });
    const apply = (user: TableUser, party: string, { uuid }: Untyped) =>
      send(user, "fate.applyStunt", card, { party, stunt: uuid, applied: true });
    await expect(apply(player1, "acting", his)).toBeRefused("notTheirs", { name: "Anna" });
    await expect(apply(player2, "opposing", his)).toBeRefused("awaitsDefence", { name: "Boris" });
    await defend(player2, card, "quick");
    await expect(apply(player1, "acting", annas)).toBeRefused("turnOver");
    expect(await score(await apply(player2, "opposing", his))).toBe("3:4 failure");
  });
});

describe("a declaration", () => {
  it.each([
    ["burglar", 3],
    ["wealthy", 2],
    ["librarian", 1],
    ["alchemist", 1],
  ])("such as %s has %i uses an episode", async (slug, max) => {
    const fact = await teach(anna, slug);
    await expect(player2.api.fate.declare(fact)).toBeRefused("notYours", { name: "Anna" });
    for (let left = max - 1; left >= 0; left -= 1)
      expect(await player2.text(await player1.api.fate.declare(fact))).toContain(
        t("Effect.usesLeft", { left, max }),
      );
    await expect(player1.api.fate.declare(fact)).toBeRefused("noUses", { name: fact.name });
    await player1.api.undo(table.lastCard);
    expect(fact.system.uses).toEqual({ spent: max - 1, max });
  });

  it("that the table carries out is only quoted", async () => {
    const [custom] = await table.give(anna, stunt("Second sight", { effect: "custom" }));
    const before = snapshot();
    expect(await player2.text(await player1.api.fate.declare(custom))).toContain("Second sight");
    expect(snapshot()).toEqual(before);
  });
});

describe("an obstacle", () => {
  const trap = () => anna.items.find(({ system }: Untyped) => system.untilCreatorActs);
  const layTrap = async () => player1.api.fate.declare(await teach(anna, "magic-traps"));

  it("from Smoke bombs goes on the scene, with a free invoke", async () => {
    await player1.api.fate.declare(await teach(anna, "smoke-bombs"));
    const smoke = scene.items.find(({ system }: Untyped) => system.creator === anna.uuid);
    expect(smoke.system).toMatchObject({ kind: "situation", opposition: 2, freeInvokes: { players: 1 } });
  });

  it("from Magic traps opposes passively", async () => {
    await layTrap();
    expect(await score(await roll(troll, "quick", { aim: trap() }))).toBe("2:2 tie");
  });

  it("lasts until its maker does anything but defend", async () => {
    await layTrap();
    const card = await roll(anna, "sneaky");
    expect(trap()).toBeUndefined();
    await send(player1, "fate.arrange", card, { action: "defend" });
    expect(trap()).toBeDefined();
    await send(player1, "fate.arrange", card, { action: "attack" });
    expect(trap()).toBeUndefined();
  });

  it("is defended by a Trap master, or else opposes passively", async () => {
    await teach(anna, "trap-master");
    await layTrap();
    const card = await roll(troll, "quick", { aim: trap() });
    expect(await score(await defend(player1, card, "clever", { dice: 2 }))).toBe("2:3 failure");
    const again = await roll(troll, "quick", { aim: trap() });
    expect(await score(await send(player1, "fate.waiveDefence", again))).toBe("2:2 tie");
  });

  it("is any new advantage that a Trap master calls a trap", async () => {
    const master = await teach(anna, "trap-master");
    const card = await roll(anna, "sneaky", { action: "advantage", difficulty: 0 });
    await player1.api.fate.settle(card, { choice: master.uuid, aspectName: "Snare" });
    expect(item("Snare").system).toMatchObject({ creator: anna.uuid, defendedByCreator: true });
  });
});

describe("a stunt that changes an outcome", () => {
  const attackBoris = async (options: object) =>
    defend(player2, await roll(anna, "forceful", { target: boris, ...options }), "quick");

  it("Berserker deals a consequence in place of damage, while its slot is free", async () => {
    const berserker = await teach(anna, "berserker");
    await player2.api.fate.settle(await attackBoris({ dice: 3, stunt: berserker }), {
      consequenceName: "Black eye",
    });
    expect(boris.items.getName("Black eye").system).toMatchObject({
      severity: "mild",
      freeInvokes: { players: 1 },
    });
    expect([marked(boris), boosts(anna), player2.waiting()]).toEqual([[], 0, []]);
    expect(await player1.buttons(await attackBoris({ dice: 1, stunt: berserker }))).not.toContain("choose");
  });

  it("Illusionist cancels a hit, for one use", async () => {
    const illusionist = await teach(boris, "illusionist");
    const card = await attackBoris({ dice: 1 });
    await player2.api.fate.settle(card, { defenderChoice: illusionist.uuid });
    expect(illusionist.system.uses).toEqual({ spent: 1, max: 3 });
    expect([marked(boris), boosts(anna), player2.waiting()]).toEqual([[], 0, []]);
  });

  it("Skilled fighter hits back in place of a boost", async () => {
    const defenderChoice = (await teach(boris, "skilled-fighter")).uuid;
    await expect(player2.api.fate.settle(await attackBoris({ dice: -2 }), { defenderChoice })).toBeRefused(
      "choiceUnavailable",
    );
    const card = await player2.api.fate.settle(await attackBoris({ dice: -4 }), { defenderChoice });
    expect(marked(anna)).toEqual([]);
    await player1.api.fate.absorb(card);
    expect([marked(anna), marked(boris), boosts(anna), boosts(boris)]).toEqual([[2], [], 0, 0]);
  });

  it("Field medic moves a consequence down, and then off", async () => {
    const medic = await teach(anna, "field-medic");
    const [rib] = await table.give(boris, consequence("Cracked rib", "moderate", { age: { scenes: 1 } }));
    await player1.api.fate.settle(await roll(anna, "forceful", { dice: 4, aim: rib, stunt: medic }));
    expect(rib.system).toMatchObject({ severity: "mild", age: { scenes: 0 } });
    await player1.api.fate.settle(await roll(anna, "forceful", { dice: 2, aim: rib }), {
      choice: medic.uuid,
    });
    expect([item("Cracked rib"), boosts(anna)]).toEqual([undefined, 2]);
  });

  it("can win a tie", async () => {
    const [duellist] = await table.give(anna, stunt("Duellist", { effect: "winTie", action: "attack" }));
    const card = await player1.api.fate.settle(await roll(anna, "quick", { stunt: duellist, difficulty: 2 }));
    expect(await player1.text(card)).toContain(t("Effect.damage", { count: 1 }));
  });

  it("can add a free invoke to an advantage", async () => {
    const [planner] = await table.give(anna, stunt("Planner", { effect: "extraInvoke" }));
    const card = await roll(anna, "quick", { action: "advantage", difficulty: 1 });
    await player1.api.fate.settle(card, { choice: planner.uuid, aspectName: "A plan" });
    expect(item("A plan").system.freeInvokes.players).toBe(2);
  });
});

describe("a Defend stunt used from the sheet", () => {
  const QUICK_DEFENCE = { approach: "quick", action: "defend", amount: 2 };

  it("answers the attack that waits for its owner, and otherwise stands alone", async () => {
    const [sidestep] = await table.give(anna, stunt("Sidestep", { ...QUICK_DEFENCE, effect: "bonus" }));
    await roll(troll, "forceful", { target: boris });
    await use(sidestep);
    expect([table.cards.length, await score(table.lastCard)]).toEqual([2, "4"]);
    await roll(troll, "forceful", { target: anna });
    await use(sidestep);
    expect([table.cards.length, await score(table.lastCard)]).toEqual([3, "3:4 failure"]);
  });

  it("is only shown if it counters and nobody attacks", async () => {
    const [riposte] = await table.give(anna, stunt("Riposte", { ...QUICK_DEFENCE, effect: "counter" }));
    await use(riposte);
    expect(await player1.text(table.lastCard)).toContain(t("Effect.offeredOnCards"));
    const card = await roll(troll, "forceful", { dice: -4, target: anna });
    await use(riposte);
    expect([table.cards.length, await score(card)]).toEqual([2, "-1:2 failure"]);
    expect(await offered(player1, card, "settleByStunt")).toMatchObject([{ key: riposte.uuid }]);
  });
});

it("words a stunt with «Я —» only when its aspect is the high concept", async () => {
  await setScene({ lang: "ru" });
  const aspects = [aspect("Капитан", { kind: "concept" }), aspect("Двадцать лет драк")];
  await table.give(anna, ...aspects);
  const stunts = await table.give(anna, ...aspects.map(({ name }) => stunt("Таран", { aspect: name })));
  const openings = stunts.map(({ system }) => system.sentence.split(", поэтому")[0]);
  expect(openings).toEqual(["Я — «Капитан»", "«Двадцать лет драк»"]);
});
