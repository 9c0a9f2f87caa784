import { describe, expect, it } from "vitest";
import { useProbeTable } from "./support/probe-table.ts";

describe("the host's own controls, by clicks", () => {
  const probe = useProbeTable(14);

  it("creates an actor, hands it to a player, takes a drop from a pack, and deletes it", async () => {
    const { gm, other } = probe;
    await gm.createByDialog("actors", { name: "Ada", type: "hero" });
    const tool = (name: string) =>
      gm.page.locator("#actors li", { hasText: "Ada" }).getByRole("button", { name });
    await gm.click(tool("Configure Ownership"));
    await gm.topWindow.getByLabel("Player 2").selectOption("Owner");
    await gm.click(gm.topWindow.getByRole("button", { name: "Save Changes" }));

    const sheet = await other.openActor("Ada");
    const pack = await other.openPack("gear");
    await other.drag(pack.getByRole("button", { name: "Rope" }).first(), sheet);
    expect(await probe.run(gm, `return game.actors.getName("Ada").items.map(({ name }) => name)`)).toEqual([
      "Rope",
    ]);

    await gm.click(tool("Delete"));
    await gm.click(gm.topWindow.getByRole("button", { name: "Yes" }));
    expect(await sheet.count()).toBe(0);
  });

  it("moves a window by its header, and into a second window and back", async () => {
    const { page } = probe.owner;
    const sheet = await probe.owner.openSheet(probe.hero);
    const { x, y } = (await sheet.boundingBox())!;
    await page.mouse.move(x + 20, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 120, y + 60);
    await page.mouse.up();
    expect((await sheet.boundingBox())!.x).toBeCloseTo(x + 100, 0);

    await sheet.getByRole("button", { name: "Toggle Controls" }).click();
    const [popup] = await Promise.all([page.waitForEvent("popup"), sheet.getByText("Detach").click()]);
    await probe.gm.update(probe.hero, { "system.luck": 4 });
    expect(await popup.textContent("output")).toBe("8");
    await probe.run(probe.owner, "await hero.sheet.attachWindow()");
    expect(await sheet.locator("output").textContent()).toBe("8");
  });

  it("shows a token's status, shares a target, and runs an encounter", async () => {
    const { gm, owner } = probe;
    const uuid = await gm.placeToken(probe.hero);
    await probe.run(owner, `await fromUuidSync("${uuid}").toggleStatusEffect("dead")`);
    expect(await gm.token("Hero").getByAltText("Dead").count()).toBe(1);
    await owner.target("Hero");
    expect(await probe.run(gm, `return [...game.users.get("${owner.userId}").targets][0].actor.uuid`)).toBe(
      uuid,
    );

    await gm.click(gm.token("Hero").getByRole("button", { name: "Toggle Combat State" }));
    await gm.click((await gm.openTab("combat")).getByText("Begin Combat"));
    const tracker = await owner.openTab("combat");
    await owner.click(tracker.getByText("Next Turn"));
    expect(await tracker.locator("h2").textContent()).toBe("Round 2");
  });

  it("changes a world setting for everyone, and runs a hotbar macro", async () => {
    const { gm, owner } = probe;
    const level = (await gm.openTab("settings")).getByLabel("Level");
    await level.fill("3");
    await level.blur();
    await probe.run(
      owner,
      `const command = 'seen.push(game.settings.get("probe", "level"))';
      await game.user.assignHotbarMacro(await Macro.create({ name: "Level", type: "script", command }), 2)`,
    );
    await owner.click(owner.hotbarSlot(2));
    expect(await probe.run(owner, "return seen")).toEqual([3]);
  });

  it("opens a journal at the page that a link in chat names, without its secrets", async () => {
    const { gm, owner } = probe;
    await probe.run(
      gm,
      `const text = { content: '<p>Known</p><section class="secret">Hidden</section>' };
      const pages = [{ name: "First" }, { name: "Second", text }];
      const entry = await JournalEntry.create({ name: "Rules", pages, ownership: { default: 2 } });
      await ChatMessage.create({ content: entry.pages.getName("Second").link })`,
    );
    await owner.click(owner.lastCard.getByText("Second"));
    expect(await owner.topWindow.locator("[aria-current]").textContent()).toBe("SecondKnown");
  });
});
