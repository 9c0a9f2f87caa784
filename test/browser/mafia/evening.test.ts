import { describe, expect, it } from "vitest";
import { openTable, PAIRINGS } from "../support/table.ts";
import { answer, button, describeFamily, dialog, openScreen, press, text, undo, visit } from "./cast.ts";
import { aim, booksOf, markWounds, rollWith, rowButton, statTile, textOf } from "./clicks.ts";

describe.each(PAIRINGS)("the boxed Mafia job on generation $generation", (pairing) => {
  it("is played by clicks, from the first run to the payout", async () => {
    const table = await openTable({ ...pairing, firstRun: true });
    const gm = await table.join("gm");
    await gm.click(dialog(gm).locator("[name=game][value=mafia]"));
    const name = await textOf(dialog(gm).locator(".faf-row__name").first());
    await dialog(gm).locator(".faf-row select").first().selectOption({ label: "Player 1" });
    await answer(gm);
    const screen = gm.page.locator(".application:has(.faf-desk)");
    const [clocks, opponents] = [screen.locator(".faf-clock"), screen.locator(".faf-opponent")];
    await expect.poll(async () => [await clocks.count(), await opponents.count()]).toEqual([2, 3]);
    const [police, gunman] = [
      await textOf(clocks.locator("b").first()),
      await textOf(opponents.locator(".faf-row__name").last()),
    ];

    // The player sees the place, the people and the one public clock, unasked.
    const player = await table.join("player1");
    const panel = player.page.locator("#faf-mafia-panel");
    expect(await panel.locator(".faf-clock b").allInnerTexts()).toEqual([police]);
    expect(await textOf(panel)).toContain(gunman);
    await player.closeWindows();
    const sheet = await player.openActor(name);
    const hero = await gm.page.evaluate<string>(`game.actors.getName(${JSON.stringify(name)}).uuid`);
    const { bucks } = await booksOf(gm, hero);

    // A noisy way in: the GM names its price.
    await rollWith(player, statTile(sheet, "finesse"), [1, 1]);
    await gm.click(gm.lastCard.locator("[data-action=charge][data-key=heat]"));
    await gm.click(gm.lastCard.locator("[data-panel=clock]"));
    await gm.click(gm.lastCard.locator("[data-action=tick]").first());
    expect(await textOf(player.lastCard)).toContain(police);

    // The hidden clock is on the GM's card alone, and not in the log that the GM posts.
    const driver = await textOf(clocks.locator("b").last());
    await gm.click(gm.lastCard.locator("[data-panel=clock]"));
    await gm.click(gm.lastCard.locator("[data-action=tick]").last());
    const log = await gm.page.evaluate<string>(`game.system.api.exportLog(null, "text")`);
    const readings = [await textOf(gm.lastCard), await textOf(player.lastCard), log];
    expect(readings.map((each) => each.includes(driver))).toEqual([true, false, false]);
    expect(log).toContain(police);

    // A fight with no map. The gunman's answer takes two clicks.
    const blow = await rollWith(player, rowButton(sheet, text(player, "Fight.fists")), "success");
    await aim(player, blow, gunman);
    await markWounds(gm, blow);
    expect(await opponents.last().locator(".faf-pip[aria-pressed=true]").count()).toBe(1);
    await gm.click(opponents.last().locator("[data-action=raiseWeapon]").first());
    const shot = await rollWith(gm, opponents.last().getByRole("button", { name }), "success");
    await player.closeWindows();
    await markWounds(player, shot);
    await gm.click(opponents.last().locator("[data-action=dismiss]"));
    expect(await gm.page.evaluate(`game.actors.some(({ name }) => name === ${JSON.stringify(gunman)})`)).toBe(
      false,
    );

    for (let segment = 2; segment <= 6; segment += 1)
      await press(gm, screen, "FAF.Clock.forward", { name: police });
    expect(await textOf(player.lastCard)).toContain(player.t("FAF.Clock.full"));
    await undo(gm);
    await press(player, await player.openActor(name), "Panel.title");
    expect(await textOf(panel.locator(".faf-clock"))).toContain("5/6");

    await press(gm, screen, "Job.title");
    expect(await textOf(dialog(gm).locator("[name=fund] option").nth(1))).toMatch(/Ferrante|Ферранте/);
    await answer(gm);
    expect(await booksOf(gm, hero)).toMatchObject({ heat: 1, xp: 3, wounds: 2, bucks: bucks + 2 });
    await press(gm, screen, "Job.close");
    await player.page.evaluate(`game.system.api.mafia.lieLow(fromUuidSync("${hero}")).then(() => null)`);
    await table.quiet();
    expect(await textOf(dialog(gm))).toContain(name);
    await answer(gm);
    await gm.click(dialog(gm).locator("[data-action=cancel]"));
    await gm.click(gm.cards.locator("[data-action=undo]").last());
    expect([await clocks.count(), await opponents.count()]).toEqual([2, 2]);

    await press(gm, screen, "Job.close");
    await answer(gm);
    await answer(gm);
    expect([await clocks.count(), await opponents.count()]).toEqual([0, 0]);
    expect(await gm.page.evaluate("game.actors.some(({ system }) => system.serialName)")).toBe(false);
    await table.close();
  });
});

describeFamily("the Mafia screen", (family) => {
  it("starts, hides, shortens and deletes a clock", async () => {
    const { gm, p1 } = family;
    const screen = await openScreen(gm);
    await press(gm, screen, "FAF.Clock.add");
    await answer(gm, { name: "Dawn", segments: "8" });
    const seen = p1.page.locator("#faf-mafia-panel .faf-clock");
    for (const step of ["forward", "forward", "back"])
      await press(gm, screen, `FAF.Clock.${step}`, { name: "Dawn" });
    expect(await textOf(seen)).toBe("Dawn 1/8");

    await press(gm, screen, "FAF.Look.open", { name: "Dawn" });
    await gm.topWindow.locator("[name='system.max']").fill("3");
    await gm.click(gm.topWindow.locator("[name='system.hidden']"));
    expect([await seen.count(), await textOf(screen.locator(".faf-clock"))]).toEqual([
      0,
      expect.stringContaining("1/3"),
    ]);
    await press(gm, gm.topWindow, "FAF.Look.Delete.submit");
    await answer(gm);
    expect(await screen.locator(".faf-clock").count()).toBe(0);
  });

  it("writes a job, plays it in an episode with a tab of its own, and ends that", async () => {
    const { gm, p1, tony, fence } = family;
    const screen = await openScreen(gm);
    await press(gm, screen, "FAF.Episode.startAnother");
    await answer(gm, { name: "The bank", actors: ["Tony"] });
    const cast = () => screen.locator(".faf-people .faf-row__name").allInnerTexts();
    expect(await cast()).toEqual(["Tony"]);

    await press(gm, screen, "Pick.Title.job");
    await answer(gm, { picked: [text(gm, "Job.write")] });
    const job = gm.page.locator(".application:has([data-action=addPeople])");
    await press(gm, job, "Present.add");
    await answer(gm, { npc: fence, count: "2" });
    await press(gm, job, "Job.play");
    await answer(gm, { index: ["The bank"] });
    await openScreen(gm);
    await press(gm, screen, "Present.add");
    await answer(gm, { name: "Teller" });
    await press(gm, screen, "Sheet.safeForAll");
    expect(await textOf(p1.page.locator("#faf-mafia-panel"))).toMatch(
      new RegExp(`${text(p1, "Mark.safe")}.*Lou 1.*Lou 2.*Teller`),
    );

    await rollWith(p1, rowButton(await visit(p1, tony), text(p1, "Fight.fists")), "partial");
    await press(gm, screen, "FAF.Episode.mainTable");
    expect([await cast(), await screen.locator(".faf-opponent, [data-key=waiting]").count()]).toEqual([
      ["Rosa <b>"],
      0,
    ]);
    await press(gm, screen, "FAF.Episode.asTable");
    expect(await screen.locator(".faf-people .faf-avatar:visible").count()).toBe(0);
    await gm.click(screen.locator("[data-action=showTable]", { hasText: "The bank" }));
    await press(gm, screen, "Screen.end");
    expect(await textOf(dialog(gm))).toContain(text(gm, "Fight.withFists"));
    await answer(gm);
    expect(await dialog(gm).locator(".faf-lines li").allInnerTexts()).toEqual(["Lou 1", "Lou 2"]);
    await answer(gm);
    const npcs = `game.actors.filter(({ type }) => type === "mafiaNpc").map(({ name }) => name)`;
    expect(await gm.page.evaluate(npcs)).toEqual(["Lou", "Teller"]);
    expect([await cast(), await button(gm, screen, "Screen.end").count()]).toEqual([["Rosa <b>", "Tony"], 0]);
  });

  it("keeps every button in view with ten wounds and a long name", async () => {
    const { gm, tony } = family;
    const system = { wounds: { value: 9, max: 10 }, respected: false, advances: 1, bucks: 3 };
    await gm.update(tony, {
      name: "Джованни Баттиста Пьерфранческо-Ферранте по прозвищу Достопримечательность",
      system,
    });
    const screen = await openScreen(gm);
    const overflow = await screen
      .locator(".faf-pane")
      .evaluate((pane) => pane.scrollWidth - pane.clientWidth);
    expect(overflow).toBe(0);
  });
});
