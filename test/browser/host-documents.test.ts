import { describe, expect, it } from "vitest";
import { threw, useProbeTable } from "./support/probe-table.ts";
import { USER_IDS } from "./support/table.ts";

describe.each([13, 14] as const)("the host's documents, as generation %i", (generation) => {
  const probe = useProbeTable(generation);
  const asGM = (body: string) => probe.run(probe.gm, body);
  const asOwner = (body: string) => probe.run(probe.owner, body);
  const asOther = (body: string) => probe.run(probe.other, body);
  const errors = () => probe.table.takeErrors().join("\n");

  it("withholds the world during init, prepares it before setup and draws old messages before ready", async () => {
    await asGM(`await ChatMessage.create({ content: "old" })`);
    await probe.other.reload();
    expect(await asOther("return seen")).toEqual([
      { init: ["undefined", "undefined", "PROBE.greeting"] },
      { setup: [true] },
      { toolsInArray: false },
      { ready: false, context: true },
      { ready: false, context: true },
    ]);
  });

  it("fails on what it does not offer, even inside a catch, and on a hook's swallowed error", async () => {
    await asGM(`try { game.tours } catch {}`);
    expect(errors()).toContain("does not offer game.tours");
    expect(await asGM(`return renderTemplate`)).toEqual(threw("not defined"));
    expect(
      await asGM(`return [typeof _del, typeof _loc, typeof ChatMessage.applyMode].includes("undefined")`),
    ).toBe(generation === 13);
    expect(
      await asGM(`Hooks.on("a", async () => false); Hooks.on("a", () => null.x); return Hooks.call("a")`),
    ).toBe(true);
    expect(errors()).toContain('Error in a "a" hook');
  });

  it("fails on a missing key and loses a file whose key is both leaf and parent", async () => {
    const said = await asGM(
      `return ["format", "localize"].map((way) => game.i18n[way]("PROBE.greeting", { name: "<b>" }))`,
    );
    expect(said).toEqual(["Hello, <b>", generation === 13 ? "Hello, {name}" : "Hello, <b>"]);
    const russian = await probe.table.join("gm2", { lang: "ru" });
    expect(errors()).toContain("Unable to load broken.json");
    expect(await probe.run(russian, `return game.i18n.localize("PROBE.greeting")`)).toBe("Hello, {name}");
    expect(errors()).toContain("has no translation in ru");

    const activeGM = () => asOwner("return game.users.activeGM?.id");
    expect(await activeGM()).toBe(USER_IDS.gm);
    await probe.gm.leave();
    expect(await activeGM()).toBe(USER_IDS.gm2);
    await russian.leave();
    expect(await activeGM()).toBeUndefined();
    probe.gm = await probe.table.join("gm");
  });

  it("clamps, trims and drops, and skips an invalid or empty update", async () => {
    await asOwner(`await hero.update({ system: { luck: 9, motto: " hi ", stray: 1 } })`);
    expect(errors()).toContain('"system.stray" is not in the schema');
    expect(await asOther("return [hero.system.luck, hero.system.motto, seen.splice(0)]")).toEqual([
      5,
      "hi",
      ["_onUpdate"],
    ]);
    expect(await asOwner("return seen")).toEqual(["_preUpdate", "_onUpdate"]);

    for (const change of [`"system.mood": "sad"`, `"system.luck": null`, `name: " "`]) {
      expect(await asOwner(`return hero.update({ ${change} })`)).toBeUndefined();
      expect(errors()).toContain("validation errors");
    }
    expect(await probe.owner.notifications()).toHaveLength(3);
    expect(await asOwner(`return hero.update({ "system.luck": 7 })`)).toBeUndefined();
    expect(await asOther("return seen")).toEqual([]);
    expect(await asGM(`return Actor.create({ name: "X", type: "villain" })`)).toBeUndefined();
    expect(errors()).toContain("villain is not a valid choice");
  });

  it("merges objects, replaces arrays, and takes only its own way of deleting", async () => {
    await asOwner(`const pair = { a: 1, b: 1 };
      await hero.update({ system: { list: [pair, pair], map: { x: pair, y: pair, z: pair } } });
      await hero.update({ "system.list.0.a": 2, "system.map.x.a": 2 });
      await hero.update({ "system.map.-=y": null })`);
    expect(errors().includes("deprecated")).toBe(generation === 14);
    await asOwner(`await hero.update({ "system.map.z": _del })`);
    expect(await asOther("return hero.system.list")).toEqual([{ a: 2, b: 0 }]);
    const kept = generation === 13 ? { z: { a: 1, b: 1 } } : {};
    expect(await asOther("return hero.system.map")).toEqual({ x: { a: 2, b: 1 }, ...kept });
  });

  it("migrates partial updates, wants the result back, and rebuilds the model", async () => {
    const script = `hero.system.mark = 1; await hero.update({ "system.fortune": 4 })`;
    expect(await asOwner(`${script}; return [hero.system.luck, hero.system.mark]`)).toEqual([4, undefined]);
    await asOwner(`hero.updateSource({ "system.motto": "forget to return" }, { dryRun: true })`);
    expect(errors()).toContain("must mutate and return");
  });

  it("lets two clients overwrite each other, and a write fail or lag", async () => {
    const spend = `await hero.update({ "system.luck": hero.system.luck + 1 })`;
    const held = probe.table.holdWrite();
    await asOwner(`void (async () => { ${spend} })()`);
    await held.reached;
    await asGM(spend);
    held.release();
    expect(await probe.other.read(probe.hero, "system.luck")).toBe(2);

    probe.table.delay(20);
    probe.table.failWrite(2);
    expect(await asOwner(`${spend}; ${spend}`)).toEqual(threw("failed to write"));
    expect(await probe.other.read(probe.hero, "system.luck")).toBe(3);
  });

  it("refuses a player what the default permissions refuse", async () => {
    await asGM(
      `await ChatMessage.create({ content: "GM's" }); await Combat.create({}); await Scene.create({ name: "S" })`,
    );
    const attempts = [
      `Actor.create({ name: "Mine", type: "hero" })`,
      `hero.delete()`,
      `hero.update({ "ownership.default": 3 })`,
      `game.messages.contents.at(-1).update({ content: "Mine" })`,
      `ChatMessage.create({ author: "${USER_IDS.gm}" })`,
      `game.combats.contents[0].setFlag("probe", "x", 1)`,
      `game.scenes.contents[0].setFlag("probe", "x", 1)`,
      `game.users.get("${USER_IDS.gm}").setFlag("probe", "x", 1)`,
      `game.user.update({ role: 4 })`,
      `game.settings.set("probe", "level", 2)`,
    ];
    for (const attempt of attempts)
      expect(await asOwner(`await ${attempt}`), attempt).toEqual(threw("lacks permission"));
    const addGear = `await hero.createEmbeddedDocuments("Item", [{ name: "Map", type: "gear" }]); return hero.items.size`;
    expect(await asOther(addGear)).toEqual(threw("lacks permission"));
    expect(probe.table.takeErrors()).toHaveLength(attempts.length + 1);
    expect(await asOwner(`await game.user.setFlag("probe", "x", 1); ${addGear}`)).toBe(1);
  });

  it("gives an unlinked token's actor the base id, its own UUID and its own data", async () => {
    await asGM(
      `await hero.createEmbeddedDocuments("Item", ["A", "B"].map((name) => ({ name, type: "gear" })))`,
    );
    const uuid = await probe.gm.placeToken(probe.hero);
    expect(uuid).toMatch(new RegExp(`^Scene\\.\\w+\\.Token\\.\\w+\\.${probe.hero}$`));
    await asOwner(`const double = await fromUuid("${uuid}");
      await double.update({ "system.luck": 3 });
      await double.items.getName("A").delete();
      await double.items.getName("B").update({ name: "C" });
      await hero.update({ "system.motto": "shared", "system.luck": 0 })`);
    const describeBoth = `return [hero, fromUuidSync("${uuid}")].map(({ system, items }) =>
      [system.luck, system.motto, ...items.map(({ name }) => name)].join())`;
    expect(await asOther(describeBoth)).toEqual(["0,shared,A,B", "3,shared,C"]);
  });

  it("reads packs from LevelDB, by index when asked at once, and drops an entry that fails its model", async () => {
    const rope = `"Compendium.probe.gear.Item.rope000000000000"`;
    const weights = `return [(await fromUuid(${rope})).system.weight, fromUuidSync(${rope}).system]`;
    expect(await asOwner(weights)).toEqual([2, undefined]);
    expect(await asOwner(`return (await game.packs.get("probe.gear").getDocuments()).length`)).toBe(1);
    expect(errors()).toContain("must be a positive number");
  });

  it("passes a socket message, with its sender, to every page but the sending one", async () => {
    const secondTab = await probe.table.join("player1");
    await asOwner(`game.socket.emit("system.probe", { set: new Set([1]) })`);
    for (const seat of [probe.gm, secondTab]) {
      expect(await probe.run(seat, "return seen.at(-1)")).toEqual([{ set: {} }, USER_IDS.player1]);
    }
    expect(await asOwner("return seen")).toEqual([]);
    await secondTab.leave();
  });

  it("sanitises a message's content and declared HTML fields, and nothing else", async () => {
    const html = `<p onclick="x()">Hi</p>`;
    await asOwner(`const html = '${html}';
      await hero.update({ system: { notes: html, undeclared: html } });
      await ChatMessage.create({ content: html })`);
    const stored = `return [hero.system.notes, game.messages.contents.at(-1).content, hero.system.undeclared]`;
    expect(await asOther(stored)).toEqual(["<p>Hi</p>", "<p>Hi</p>", html]);
  });

  it("throws on an unregistered setting and a late keybinding", async () => {
    expect(await asGM(`game.settings.get("probe", "nothing")`)).toEqual(
      threw("not a registered game setting"),
    );
    expect(await asGM(`game.keybindings.register("probe", "late", {})`)).toEqual(
      threw("after the init hook"),
    );
  });
});
