import { describe, expect, it } from "vitest";
import { PAIRINGS } from "../support/table.ts";
import { aspect, Bridge, consequence } from "./bridge.ts";
import { faces, type FateClicks } from "./clicks.ts";

describe.each(PAIRINGS)("the Fate API on generation $generation", (pairing) => {
  const bridge = new Bridge(pairing);
  const { t, points } = bridge;

  /** Runs a macro with `fate`, the last `card`, and each document by its name. Gives its value or its error. */
  async function macro({ seat }: FateClicks, code: string, dice?: number) {
    if (dice !== undefined) await seat.queueFaces(faces(dice));
    const result = await seat.page.evaluate(`(async () => {
      const { fate } = game.system.api;
      const card = game.messages.contents.at(-1);
      const everything = game.actors.contents.flatMap((actor) => [actor, ...actor.items]);
      const the = (name) => everything.find((each) => each.name === name);
      const result = await ${code};
      return result?.documentName ?? result;
    })().catch((error) => error.message)`);
    await bridge.table.quiet();
    return result;
  }

  const ox = `{ actor: the("Anna"), aspect: the("Strong as an ox"), effect: "bonus" }`;
  const attackBoris = `fate.roll(the("Anna"), { approach: "forceful", action: "attack", target: the("Boris") })`;

  it("plays an exchange, fires its hooks, and names the cause of each refusal", async () => {
    const { p1, p2, gm, anna, boris } = bridge;
    const notYours = (name: string) => bridge.table.t("FAF.Refusal.notYours", { name });
    await gm.seat.page.evaluate(`globalThis.heard = [];
      for (const name of ["roll", "settled"]) Hooks.on("fateAndFamily." + name, () => heard.push(name)); 0`);

    expect(await macro(p2, attackBoris)).toBe(notYours("Anna"));
    expect(await macro(p1, `fate.roll(the("Anna"), { approach: "bold" })`)).toBe(
      t("Refused.badApproach", { word: "bold" }),
    );
    expect(await macro(p1, attackBoris, 2)).toBe("ChatMessage");
    expect(await macro(p1, "fate.result(card)")).toEqual({
      total: 5,
      opposition: null,
      shifts: null,
      outcome: null,
    });
    expect(await macro(p2, "fate.settle(card)")).toBe(t("Refused.awaitsDefence", { name: "Boris" }));
    expect(await macro(p2, `fate.invoke(card, ${ox})`)).toBe(notYours("Anna"));
    expect(await macro(p1, `fate.invoke(card, { ...${ox}, aspect: the("Rotten plank") })`)).toBe(
      t("Refused.outOfReach"),
    );
    expect(await macro(p1, `fate.invoke(card, { ...${ox}, effect: "help" })`)).toBe(
      t("Refused.effectUnavailable"),
    );
    expect(await macro(p1, `fate.invoke(card, ${ox})`)).toBe("ChatMessage");
    expect(await macro(p1, `fate.invoke(card, ${ox})`)).toBe(t("Refused.aspectUsed"));

    expect(await macro(p2, `fate.defend(card, { approach: "quick" })`, 0)).toBe("ChatMessage");
    expect(await macro(p2, `fate.defend(card, { approach: "quick" })`, 4)).toBe(t("Refused.defended"));
    expect(await macro(p1, `fate.invoke(card, { ...${ox}, aspect: the("Thick fog") })`)).toBe(
      t("Refused.turnOver"),
    );
    expect(await macro(p1, "fate.result(card)")).toEqual({
      total: 7,
      opposition: 2,
      shifts: 5,
      outcome: "style",
    });
    expect(await macro(p1, "fate.absorb(card)")).toBe(notYours("Boris"));
    expect(await macro(p2, `fate.settle(card, { choice: "boostInstead" })`)).toBe(notYours("Anna"));
    expect(await macro(p2, "fate.absorb(card, { boxes: [3] })")).toBe(
      t("Refused.notEnoughAbsorbed", { shifts: 5 }),
    );
    expect(await macro(p2, "fate.absorb(card, { boxes: [4] })")).toBe(
      t("Refused.boxUnavailable", { name: "Boris" }),
    );
    expect(await macro(p2, "fate.absorb(card, { shifts: 3 })")).toBe(t("Refused.damageChanged"));
    expect(await gm.seat.page.evaluate("heard")).toEqual(["roll"]);

    await macro(p2, `fate.absorb(card, { boxes: [3], consequences: [{ severity: "mild", name: "Limp" }] })`);
    expect(await macro(p2, "fate.absorb(card)")).toBe(t("Refused.settled"));
    expect(await gm.seat.page.evaluate("heard")).toEqual(["roll", "settled"]);
    expect([await bridge.marked(boris), await points(anna)]).toEqual([[3], 2]);

    await macro(p2, `fate.concede(the("Boris"))`);
    expect(await macro(p2, `fate.concede(the("Boris"))`)).toBe(t("Refused.alreadyOut", { name: "Boris" }));
    expect(await points(boris)).toBe(5);

    await gm.seat.update(anna, { "system.fatePoints": 0 });
    await macro(p1, attackBoris, 0);
    expect(await macro(p1, `fate.invoke(card, ${ox})`)).toBe(t("Refused.noPoints", { name: "Anna" }));
    await macro(gm, `the("Anna").delete()`);
    expect(await macro(p2, `fate.defend(card, { approach: "quick" })`, 0)).toBe(
      bridge.table.t("FAF.Refusal.actorGone"),
    );
  });

  it("refuses what does not fit the roll, and changes nothing", async () => {
    const { p1, p2, gm, anna, boris, troll } = bridge;
    const roll = (options: string) => macro(p1, `fate.roll(the("Anna"), { approach: "quick", ${options} })`);
    const leader = await bridge.teach(anna, "leader");
    await bridge.give(troll, aspect("A troll's opening", { kind: "boost" }));
    await bridge.table.createActor({ name: "Villain", type: "fateNpc" });

    expect(await roll(`target: the("Anna")`)).toBe(t("Refused.selfTarget"));
    expect(await roll(`target: the("Villain")`)).toBe(t("Refused.notInCast"));
    expect(await roll(`target: the("Boris"), action: "defend"`)).toBe(t("Refused.defendHasNoTarget"));
    expect(await roll(`stunt: the("${leader}")`)).toBe(t("Refused.stuntMismatch", { name: leader }));
    expect(await p1.seat.cards.count()).toBe(0);

    await roll(`difficulty: 2, visibility: "gm"`);
    expect(await macro(p1, "fate.settle(card)")).toBe(t("Refused.gmSettles"));
    expect(await macro(p2, "fate.result(card)")).toBe(t("Refused.privateRoll"));

    await roll("difficulty: 2");
    const invoking = (name: string) => macro(p1, `fate.invoke(card, { ...${ox}, aspect: the("${name}") })`);
    expect(await invoking("A troll's opening")).toBe(t("Refused.othersBoost"));
    expect(await invoking("No such aspect")).toBe(bridge.table.t("FAF.Refusal.itemGone"));
    expect(await macro(p1, `fate.defend(card, { approach: "quick" })`)).toBe(t("Refused.noTarget"));
    expect(await macro(p1, `fate.settle(card, { choice: "backfire" })`)).toBe(t("Refused.choiceUnavailable"));
    expect(await macro(p1, "fate.absorb(card)")).toBe(t("Refused.noDamage"));

    await p2.invoke("Loyal friend");
    expect(await macro(p2, "game.system.api.undo(card)")).toBe(bridge.table.t("FAF.Refusal.undoOthersCard"));
    expect(await gm.button("reopen").count()).toBe(0);
    expect([await points(anna), await points(boris), await bridge.boosts(anna)]).toEqual([3, 2, 0]);
  });

  it("takes nothing from another's character for a card that its author has rewritten", async () => {
    const { p1, p2, gm, boris, troll } = bridge;
    const rewrite = (system: object) => macro(p1, `card.update({ system: ${JSON.stringify(system)} })`);
    const [secret = ""] = await bridge.give(troll, aspect("Afraid of goats", { hidden: true }));
    await bridge.give(boris, consequence("Limp", "mild"));
    await macro(p1, attackBoris, 4);
    await p2.invoke("Loyal friend");
    const before = await Promise.all([boris, troll].map((actor) => gm.seat.read(actor, "_source")));

    await rewrite({ state: "settled", difficulty: 0, hit: { party: "opposing", shifts: 99 } });
    expect(await macro(p1, "fate.absorb(card)")).toBe(
      bridge.table.t("FAF.Refusal.notYours", { name: "Boris" }),
    );

    const aim = { uuid: secret, name: "" };
    await rewrite({ state: "open", hit: null, target: null, action: "advantage", intent: "discover", aim });
    expect(await macro(p1, "fate.settle(card)")).toBe(t("Refused.gmReveals"));

    await rewrite({ actor: { uuid: boris, name: "Boris" }, target: { uuid: bridge.anna, name: "Anna" } });
    expect(await macro(p1, "fate.settle(card)")).toBe(t("Refused.notAuthors", { name: "Boris" }));
    expect(await Promise.all([boris, troll].map((actor) => gm.seat.read(actor, "_source")))).toEqual(before);
  });

  it("leaves no card stuck, and lets no undo make a point", async () => {
    const { gm, anna, troll } = bridge;
    const run = (code: string, dice?: number) => macro(gm, code, dice);
    const roll = (options: string) => run(`fate.roll(the("Anna"), { approach: "forceful", ${options} })`, 0);
    const undo = (index: number) => run(`game.system.api.undo(game.messages.contents.at(${index}))`);
    const blocked = (name: string, cause: string) =>
      bridge.table.t("FAF.Refusal.undoBlocked", { name, cause: t(cause) });

    await roll(`intent: "discover", target: the("Troll")`);
    await run(`fate.defend(card, { approach: "careful" })`, 0);
    await run("fate.settle(card)");
    expect(await gm.card.textContent()).toContain(t("Effect.Advantage.none"));

    await roll(`target: the("Boris"), difficulty: 1`);
    await run("fate.settle(card)");
    expect(await run(`fate.concede(the("Boris"))`)).toBe(t("Refused.tooLateToConcede", { name: "Boris" }));
    await run(`fate.absorb(card, { consequences: ["mild"] })`);
    await run(`fate.concede(the("Boris"))`);
    expect(await undo(-2)).toBe(blocked("Boris", "Cause.concede"));

    await gm.seat.update(troll, { "system.mob": true });
    await roll(`target: the("Troll"), difficulty: 0`);
    await run("fate.absorb(card)");
    expect(await gm.seat.read(troll, "system.status")).toBe("takenOut");

    await roll("difficulty: 2");
    await run(`fate.invoke(card, ${ox})`);
    await roll("difficulty: 2");
    await run(`fate.invoke(card, { actor: null, aspect: the("Thick fog"), effect: "hinder" })`);
    await run("fate.endEpisode()");
    expect(await undo(-3)).toBe(blocked("Anna", "Summary.episode"));
    expect(await undo(-2)).toBe(blocked("Bridge", "Scene.begun"));
    expect([await points(anna), await points(bridge.scene)]).toEqual([3, 2]);
  });

  it("lets a character concede after a lost defence whose attacker has been deleted", async () => {
    const { gm, p1, anna } = bridge;
    await macro(gm, `fate.roll(the("Troll"), { approach: "forceful", target: the("Anna") })`, 0);
    await p1.defend("careful");
    const concede = () => macro(p1, `fate.concede(the("Anna"))`);
    expect(await concede()).toBe(t("Refused.tooLateToConcede", { name: "Anna" }));
    await macro(gm, `the("Troll").delete()`);
    expect(await concede()).toBe("ChatMessage");
    expect(await gm.seat.read(anna, "system.status")).toBe("conceded");
  });

  it("asks a roll whose aim is gone to aim anew, and settles it with nothing if it is defended", async () => {
    const { gm, p1, boris, scene } = bridge;
    const aimAt = (name: string, against: string) => {
      const options = `approach: "forceful", action: "advantage", aim: the("${name}"), ${against}`;
      return macro(p1, `fate.roll(the("Anna"), { ${options} })`, 0);
    };
    await aimAt("Thick fog", "difficulty: 1");
    await macro(gm, `the("Thick fog").delete()`);
    expect(await macro(p1, "fate.settle(card)")).toBe(t("Refused.badAim"));
    await p1.arrange({ aim: "Stone skin" });
    expect(await macro(p1, "fate.settle(card)")).toBe("ChatMessage");

    await aimAt("Loyal friend", `target: the("Troll")`);
    await gm.defend("careful");
    await gm.click((await gm.seat.openSheet(scene)).locator(`[data-action="takeOut"][data-key="${boris}"]`));
    expect(await macro(gm, "fate.settle(card)")).toBe("ChatMessage");
    expect(await p1.card.textContent()).toContain(t("Effect.Advantage.none"));
    expect((await bridge.item(boris, "Loyal friend"))?.system.freeInvokes).toMatchObject({ players: 0 });
  });

  it("makes a scene when one is first needed, and with no GM plays what is one's own", async () => {
    const { p1, p2, gm, anna, boris, annasSheet } = bridge;
    const advantage = `fate.roll(the("Anna"), { approach: "clever", action: "advantage", difficulty: 0 })`;
    await macro(gm, `the("Bridge").delete()`);
    await macro(p1, advantage, 0);
    await p1.settle();
    expect(await macro(p1, `the("${t("Unnamed.aspect")}").parent.type`)).toBe("fateScene");

    await gm.seat.leave();
    await p1.roll(annasSheet, "forceful");
    await p1.arrange({ difficulty: 2 });
    await p1.invoke("Strong as an ox");
    await p2.invoke("Loyal friend");
    expect(await p2.seat.notifications()).toEqual([bridge.table.t("FAF.Refusal.needsGM")]);
    await p1.settle();
    expect(await p2.card.textContent()).toContain(t("Unnamed.boost"));
    expect(await Promise.all([anna, boris].map((actor) => p2.seat.read(actor, "system.fatePoints")))).toEqual(
      [2, 3],
    );
  });
});
