import { describe, expect, it } from "vitest";
import { threw, useProbeTable } from "./support/probe-table.ts";
import { USER_IDS } from "./support/table.ts";

describe.each([13, 14] as const)("the host's interface, as generation %i", (generation) => {
  const probe = useProbeTable(generation);
  const asGM = (body: string) => probe.run(probe.gm, body);
  const asOwner = (body: string) => probe.run(probe.owner, body);
  const asOther = (body: string) => probe.run(probe.other, body);
  const errors = () => probe.table.takeErrors().join("\n");

  it("wants one root in a part, and opens a window only by force", async () => {
    const open = (html: string, force: boolean) =>
      asGM(`const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
        class Raw extends HandlebarsApplicationMixin(ApplicationV2) {
          static PARTS = { main: { template: "systems/probe/raw.hbs" } };
          _prepareContext = async () => ({ html: "${html}" });
        }
        return (await new Raw().render({ force: ${force} })).rendered`);
    expect(await open("<p></p>", true)).toBe(true);
    expect(await open("<p></p>", false)).toBe(false);
    expect(await open("<p></p><p></p>", true)).toEqual(threw("must render a single HTML element"));
    expect(await open("", true)).toEqual(threw("must render a single HTML element"));
  });

  it("re-renders on another's update: typing is lost, and only named focus and listed scrolling are kept", async () => {
    const sheet = await probe.owner.openSheet(probe.hero);
    const state = `const { element } = hero.sheet;
      const [kept, lost] = [".kept", ".lost"].map((list) => element.querySelector(list).scrollTop);
      const { name, value } = document.activeElement;
      return { name, value, kept, lost, shown: element.querySelector("output").value, sameFrame: element.marked }`;
    await asOwner(
      `hero.sheet.element.marked = true; for (const list of document.querySelectorAll(".kept, .lost")) list.scrollTop = 50`,
    );
    await sheet.locator("[name=name]").fill("Draft");
    await probe.gm.update(probe.hero, { "system.luck": 2 });
    expect(await asOwner(state)).toEqual({
      name: "name",
      value: "Hero",
      kept: 50,
      lost: 0,
      shown: "4",
      sameFrame: true,
    });

    await sheet.locator(".nameless").focus();
    await probe.gm.update(probe.hero, { "system.luck": 3 });
    expect(await asOwner("return document.activeElement.localName")).toBe("body");
  });

  it("submits the whole form, only when asked, with Foundry's casting", async () => {
    const sheet = await probe.owner.openSheet(probe.hero);
    await sheet.locator("[name=name]").fill("Renamed");
    await sheet.locator("[type=number]").fill("4");
    expect(await probe.gm.read(probe.hero, "name")).toBe("Hero");
    await asOwner("await hero.sheet.submit()");
    expect(await asGM("return [hero.name, hero.system.luck]")).toEqual(["Renamed", 4]);

    const read = `const form = document.createElement("form");
      form.innerHTML = '<input name="a.n" type="number"><input name="tick" type="checkbox"><input name="off" disabled>'
        + '<input name="many" type="checkbox" value="x" checked><input name="many" type="checkbox" value="y">';
      return new foundry.applications.ux.FormDataExtended(form).object`;
    expect(await asOwner(read)).toEqual({ "a.n": null, tick: false, many: ["x", null] });
  });

  it("opens a sheet for a limited viewer with its buttons disabled and its links alive", async () => {
    const sheet = await probe.other.openSheet(probe.hero);
    expect(await sheet.getByText("Button").isDisabled()).toBe(true);
    await sheet.getByText("Link").click();
    expect(await asOther("return seen")).toContain("poke");
  });

  it("cleans a dialog's text, and resolves a dismissed one to null", async () => {
    await asGM(`const content = '<p onclick="x()">Sure?</p><svg></svg>';
      foundry.applications.api.DialogV2.confirm({ content }).then((answer) => seen.push(answer))`);
    expect(await probe.gm.topWindow.locator(".dialog-content").innerHTML()).toBe("<p>Sure?</p>");
    await probe.gm.page.keyboard.press("Escape");
    expect(await asGM("return seen")).toEqual([null]);
  });

  it("detaches a sheet only as generation 14, rendering again with the same parts", async () => {
    await probe.owner.openSheet(probe.hero);
    const detach = `const { sheet } = hero, { main } = sheet.parts;
      await sheet.detachWindow();
      return { elsewhere: main.ownerDocument !== document, samePart: main === sheet.parts.main, seen }`;
    const detached = { elsewhere: true, samePart: true, seen: ["_onRender", "_onRender"] };
    expect(await asOwner(detach)).toEqual(generation === 14 ? detached : threw("not a function"));
  });

  it("layers the system's styles, keeps chat light, and has only core's helpers and loaded partials", async () => {
    expect(await asGM(`return [...document.styleSheets].at(-1).cssRules[0].layerName`)).toBe("system");
    expect(await probe.gm.page.locator("body.theme-dark #chat .chat-log.theme-light").count()).toBe(1);
    expect(await asGM(`Handlebars.compile("{{times 2}}")({})`)).toEqual(threw("Missing helper"));
    expect(await asGM(`Handlebars.compile("{{> stranger}}")({})`)).toEqual(threw("could not be found"));
  });

  it("rebuilds rolls by registered class name and without their data, and evaluates each once", async () => {
    await probe.gm.queueFaces([1, 1, 0, -1]);
    const rebuild = `class Own extends Roll {}
      const roll = await new Own("4dF + @bonus", { bonus: 2 }).evaluate();
      try { Roll.fromJSON(JSON.stringify(roll)) } catch { CONFIG.Dice.rolls.push(Own) }
      const again = Roll.fromJSON(JSON.stringify(roll));
      return [again instanceof Own, again.total, again.data]`;
    expect(await asGM(rebuild)).toEqual([true, 3, {}]);
    expect(await asGM(`await (await new Roll("1d6").evaluate()).evaluate()`)).toEqual(
      threw("already been evaluated"),
    );
    expect(await asGM(`return ChatMessage.create({ rolls: [new Roll("1d6")] })`)).toBeUndefined();
    expect(errors()).toContain("must be evaluated");
  });

  it("knows only its own generation's name for the mode", async () => {
    const modes = await asGM(`return ["rollMode", "messageMode"].map((key) => {
      try { return game.settings.get("core", key) } catch { return "unregistered" } })`);
    expect(modes).toEqual(generation === 13 ? ["publicroll", "unregistered"] : [null, "public"]);
    const refusal = generation === 13 ? "does not offer the messageMode" : "not a valid messageMode";
    expect(
      await asGM(`await (await new Roll("1d6").evaluate()).toMessage({}, { messageMode: "gmroll" })`),
    ).toEqual(threw(refusal));
    expect(probe.table.takeErrors()).toHaveLength(generation === 13 ? 1 : 0);

    const toSelf = generation === 13 ? `{ rollMode: "selfroll" }` : `{ messageMode: "self" }`;
    expect(
      await asGM(`return (await ChatMessage.create({ content: "No dice" }, ${toSelf})).whisper`),
    ).toEqual([]);
  });

  it("shows a private roll to all without its result, and sends a whisper even to those who cannot see it", async () => {
    const { gm, owner, other } = probe;
    const totals = () =>
      Promise.all([gm, owner, other].map((seat) => seat.lastCard.locator(".dice-total").textContent()));
    await owner.queueFaces([5, 6]);
    await owner.setMode("gm");
    await owner.say("/r 1d6");
    expect(await totals()).toEqual(["5", "5", "?"]);
    await owner.setMode("blind");
    await owner.say("/r 1d6");
    expect(await totals()).toEqual(["6", "?", "?"]);
    const animated = "return host.animations.flatMap(({ faces }) => faces)";
    expect([await asGM(animated), await asOwner(animated), await asOther(animated)]).toEqual([
      [5, 6],
      [5],
      [],
    ]);

    await asOwner(`await ChatMessage.create({ content: "psst", whisper: ["${USER_IDS.player2}"] })`);
    expect(await other.lastCard.textContent()).toContain("psst");
    expect(await gm.lastCard.textContent()).not.toContain("psst");
    expect(await asGM("return game.messages.contents.at(-1).content")).toBe("psst");
  });

  it("draws each message twice, with no context for a model that draws itself", async () => {
    await asGM(`await ChatMessage.create({ type: "selfDrawn" })`);
    expect(await asOther("return seen.map(({ context }) => context)")).toEqual([false, false]);
  });

  it("wraps typed chat in a paragraph as generation 14, and refuses an unknown command", async () => {
    await asGM(`Hooks.once("chatMessage", (_log, text) => void seen.push(text))`);
    await probe.gm.say("/dance a & b");
    expect(await asGM("return seen")).toEqual([
      generation === 13 ? "/dance a & b" : "<p>/dance a &amp; b</p>",
    ]);
    expect(await probe.gm.notifications()).toEqual(["/dance is not a valid chat message command."]);
  });
});
