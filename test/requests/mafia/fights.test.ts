import { expect, it } from "vitest";
import { COMPLICATIONS } from "../../../src/mafia/rules/fight.ts";
import {
  affectTarget,
  aim,
  choose,
  describeFamily,
  FACES,
  given,
  gm,
  lou,
  player1,
  player2,
  roll,
  rosa,
  shoot,
  table,
  tony,
  tracksOf,
  words,
} from "./family.ts";

const EXPOSED = COMPLICATIONS.indexOf("exposed");

describeFamily("an attack", () => {
  it("adds the weapon's rating and deals its power; fists add Might and deal 1", async () => {
    await given(tony, { "stats.might": 2 });
    const shot = await shoot("success", rosa);
    table.queueFaces(FACES.success);
    const punch = await player1.api.mafia.attack(tony, { target: lou });
    for (const card of [shot, punch]) await affectTarget(gm, card);
    expect([shot.rolls[0].total, rosa.system.wounds.value]).toEqual([13, 2]);
    expect([punch.rolls[0].total, lou.system.wounds.value]).toEqual([14, 1]);
  });

  it("wounds nobody on a miss, and is illegal unless marked otherwise", async () => {
    await expect(affectTarget(gm, await shoot("miss", rosa))).toBeRefused("cardChanged");
    expect(tracksOf(tony)).toMatchObject({ heat: 1, xp: 2 });
    await shoot("miss", rosa, { illegal: false });
    expect(tracksOf(tony)).toMatchObject({ heat: 1, xp: 3 });
  });

  it("takes only a weapon that the attacker carries", async () => {
    const attack = player2.api.mafia.attack(rosa, { weapon: tony.items.getName("Revolver") });
    await expect(attack).toBeRefused("notCarried", { name: "Rosa", weapon: "Revolver" });
  });

  it("wounds a target from the list only at its owner's word, and as they saw it", async () => {
    const card = await shoot("partial");
    const listed = (await player1.controls(card, { panel: "target" })).filter(
      ({ action }) => action === "aim",
    );
    expect(listed.map(({ text }) => text)).toEqual(["Lou", "Rosa"]);
    await expect(aim(player2, card, lou)).toBeRefused("notYours", { name: "Tony" });
    await aim(player1, card, rosa);
    await choose(player1, card, EXPOSED);
    expect(await player1.buttons(card)).not.toContain("affectTarget");
    expect(player2.waiting()).toMatchObject([{ what: expect.stringContaining("Revolver") }]);

    await expect(affectTarget(player1, card)).toBeRefused("notYours", { name: "Rosa" });
    await expect(affectTarget(player2, card, "what the card said earlier")).toBeRefused("cardChanged");
    expect(tracksOf(rosa).wounds).toBe(0);

    await affectTarget(player2, card);
    await expect(affectTarget(gm, card)).toBeRefused("alreadyApplied");
    await expect(aim(player1, card, lou)).toBeRefused("alreadyApplied");
    expect([tracksOf(rosa).wounds, ...rosa.statuses]).toEqual([2, "badlyHurt"]);
    await expect(player1.api.undo(card)).toBeRefused("undoNotYours", { name: "Rosa" });
  });

  it("lists no target that the attacker cannot see", async () => {
    await gm.update(lou, { "ownership.default": 0 });
    expect(await player1.text(await shoot("success"), { panel: "target" })).not.toContain("Lou");
  });

  it("shows whom it will really reach, whatever name its author wrote", async () => {
    const card = await shoot("success", rosa);
    await player1.update(card, { "system.target.name": "Some nobody" });
    expect(await gm.text(card)).toContain("Rosa");
    expect(await gm.text(card)).not.toContain("Some nobody");
  });

  it("can lose its target again", async () => {
    const card = await shoot("success", rosa);
    expect(await player2.buttons(card)).toContain("affectTarget");
    await aim(player1, card, null);
    expect(await player2.buttons(card)).not.toContain("affectTarget");
  });

  it("hits the targeted token, and leaves its prototype alone", async () => {
    const { actor: token } = await table.placeToken(lou);
    player1.target(token);
    const card = await shoot("success", null, { target: undefined });
    await affectTarget(gm, card);
    expect([token.system.wounds.value, lou.system.wounds.value]).toEqual([2, 0]);
    await gm.api.undo(card);
    expect(token.system.wounds.value).toBe(0);
    expect((await shoot("success", null)).system.target.uuid).toBeNull();
  });

  it("is certain, with no roll, only for the GM", async () => {
    await expect(player1.api.mafia.attack(tony, { certain: true })).toBeRefused("gmOnly");
    const card = await gm.api.mafia.attack(lou, { certain: true, target: rosa });
    await affectTarget(player2, card);
    expect([card.rolls, tracksOf(rosa).wounds]).toEqual([[], 1]);
  });
});

describeFamily("being exposed", () => {
  it("names a −1 on the next attack and is used up, leaving other rolls alone", async () => {
    await given(tony, { "stats.might": 1 });
    await choose(player1, await shoot("partial"), EXPOSED);
    expect(await gm.text(await roll(player1, tony, "success"))).not.toContain(words("Fight.exposed"));

    table.queueFaces([3, 3]);
    const card = await player1.api.mafia.attack(tony);
    expect(await gm.text(card)).toContain(`${words("Fight.exposed")} −1`);
    expect(tony.system).toMatchObject({ exposed: false, heat: { value: 1 }, xp: { value: 2 } });
    await player1.api.undo(card);
    expect(tony.system).toMatchObject({ exposed: true, heat: { value: 0 }, xp: { value: 0 } });
  });

  it("counts for only one of two attacks made at the same moment", async () => {
    await given(tony, { exposed: true });
    // The second attack is thrown again, without the −1.
    table.queueFaces(FACES.success);
    const both = await Promise.all([shoot("success"), shoot("success")]);
    const texts = await Promise.all(both.map((card) => gm.text(card)));
    expect(texts.map((text) => text.includes(words("Fight.exposed"))).sort()).toEqual([false, true]);
  });
});
