import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { ANNA, BORIS } from "../support/fate.ts";
import { openScreen } from "./access/screens/windows.ts";
import { dialogOf, press, submit } from "./fate/windows.ts";
import { clearTable, createActors } from "./support/actors.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "./support/table.ts";

describe.each(PAIRINGS)("a world of both games on $generation in $lang", (pairing) => {
  let table: Table, gm: Seat, player: Seat;
  let cast: Record<"anna" | "boris" | "tony" | "lou" | "job", string>;

  /** Runs a macro's body as the GM, in which the cast is known by name. */
  async function macro<Result>(body: string) {
    const names = Object.entries(cast).map(([name, uuid]) => `${name} = fromUuidSync("${uuid}")`);
    const result = await gm.page.evaluate<Result>(
      `(async () => { const { api } = game.system, ${names.join()}; ${body} })()`,
    );
    await table.quiet();
    return result;
  }

  async function screenOf(game: "fate" | "mafia") {
    await gm.closeWindows();
    await gm.openTab("actors");
    return openScreen(gm, game);
  }

  async function startJob() {
    const screen = await screenOf("mafia");
    await press(gm, screen, "chooseJob");
    await submit(gm, { picked: cast.job });
    return screen;
  }

  beforeAll(async () => {
    table = await openTable(pairing);
    gm = await table.join("gm");
    player = await table.join("player1");
  });
  beforeEach(async () => {
    await clearTable(table);
    cast = await createActors(table, {
      anna: [ANNA, { owner: "player1" }],
      boris: [BORIS, { owner: "player2" }],
      tony: [{ name: "Tony", type: "mafiaCharacter" }, { owner: "player1" }],
      lou: [{ name: "Lou", type: "mafiaNpc", prototypeToken: { actorLink: false } }],
      job: [{ name: "The vault", type: "mafiaScene" }],
    });
    await macro('await job.update({ "system.present": [lou.uuid] })');
  });
  afterAll(() => table.close());

  it("takes the steps off every card of an episode that is deleted", async () => {
    await gm.queueFaces([0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 1, 2]);
    await macro(`await api.episodes.start({ name: "Away", game: "fate", cast: [anna, boris] });
      await api.episodes.start({ name: "Bank", game: "mafia", cast: [tony] });
      await api.fate.roll(boris, { approach: "quick", target: anna });
      await api.fate.settle(await api.fate.roll(anna, { approach: "quick", difficulty: 1 }));
      await api.mafia.attack(tony, { target: lou });
      await api.mafia.roll(tony, { stat: "wits" });`);
    const steps = ["defend", "reopen", "pickOne", "charge"];
    const offered = async (seat: Seat) => {
      const counts = await Promise.all(
        steps.map((step) => seat.cards.locator(`[data-action=${step}]`).count()),
      );
      return steps.filter((_step, index) => counts[index]);
    };
    expect([await offered(gm), await offered(player)]).toEqual([steps, ["defend", "pickOne"]]);
    await macro('for (const name of ["Away", "Bank"]) await game.actors.getName(name).delete()');
    expect([await offered(gm), await offered(player)]).toEqual([[], []]);
  });

  it("says in the log that an attack met no defence", async () => {
    await macro('await api.fate.roll(boris, { approach: "quick", target: anna })');
    await press(player, player.lastCard, "waiveDefence");
    const log = await macro<string>('return api.exportLog(null, "text")');
    expect(log).toContain(`\n${table.t("FAF.Fate.Card.waive")}\n`);
  });

  it("lists on each screen only that table's changes to the campaign", async () => {
    await macro(`const clock = await api.clocks.create({ name: "Dawn", segments: 8 });
      await api.clocks.tick(clock);
      await api.fate.settle(await api.fate.roll(anna, { approach: "quick", aim: clock, difficulty: -9 }));`);
    await startJob();
    const listed = async (game: "fate" | "mafia") => {
      const text = await (await screenOf(game)).locator(".faf-history").innerText();
      return [table.t("FAF.Clock.ticked"), "Anna", "Lou"].map((words) => text.includes(words));
    };
    expect(await listed("fate")).toEqual([true, true, false]);
    expect(await listed("mafia")).toEqual([true, false, true]);
  });

  it("says in Fate's ending what will be closed with no result", async () => {
    await gm.queueFaces([0, 0, 0, 0]);
    await macro(`await api.fate.roll(anna, { approach: "quick" });
      await api.fate.roll(boris, { approach: "quick", difficulty: -9, action: "defend" });`);
    const screen = await screenOf("fate");
    await press(gm, screen, "callForRoll");
    await submit(gm);
    await press(gm, screen, "endScene");
    const lines = await dialogOf(gm).locator("[data-key=closing] li").allInnerTexts();
    expect(lines).toEqual([expect.stringMatching(/2.*Anna/), expect.stringMatching(/Anna.+Boris$/)]);
    expect(lines[0]).toContain(table.t("FAF.Fate.Ending.noDifficulty"));
  });

  it("saves the log of each job that is closed at the main table", async () => {
    for (const intent of ["Cracks the safe", "Drives off"]) {
      const screen = await startJob();
      await macro(`await api.mafia.roll(tony, { stat: "wits", intent: "${intent}" })`);
      await press(gm, screen, "closeJob");
      await submit(gm);
    }
    const saved = () =>
      macro<string[]>("return game.journal.map((entry) => entry.pages.contents[0].text.content)");
    await expect.poll(saved).toHaveLength(2);
    const name = await macro<string>("return game.journal.contents.at(-1).name");
    await expect.poll(() => gm.notifications()).toContain(table.t("FAF.Log.saved", { name }));
    expect((await saved()).map((text) => text.match(/Cracks the safe|Drives off/g))).toEqual([
      ["Cracks the safe"],
      ["Drives off"],
    ]);
  });

  it("shows a payment from another episode to its receiver, who stays out of that episode's log", async () => {
    const rosa = await table.createActor({ name: "Rosa", type: "mafiaCharacter" }, { owner: "player2" });
    const log = await macro<string>(`const rosa = fromUuidSync("${rosa}");
      await api.episodes.start({ name: "Bank", game: "mafia", cast: [tony] });
      const port = await api.episodes.start({ name: "Port", game: "mafia", cast: [rosa] });
      await api.mafia.roll(rosa, { stat: "wits" });
      await rosa.update({ "system.bucks": 1 });
      await api.mafia.transfer(rosa, tony);
      return api.exportLog(port, "text")`);
    expect(log.split(table.t("FAF.Log.state"))[1]).toMatch(/^(?![^]*Tony)[^]*Rosa/);

    const filter = player.page.locator("#chat").getByLabel(table.t("FAF.Episode.ownOnly"));
    await player.click(filter);
    expect(await player.cards.locator("visible=true").allInnerTexts()).toEqual([
      expect.stringContaining("Tony"),
    ]);
    await player.click(filter);
  });

  it("gives each unlinked token of a Mafia NPC a row, with its own wounds", async () => {
    const tokens = [await gm.placeToken(cast.lou), await gm.placeToken(cast.lou)];
    const rows = (await startJob()).locator(".faf-opponent");
    expect(await rows.locator(".faf-row__name").allTextContents()).toEqual(["Lou", "Lou (2)"]);
    await gm.click(rows.last().getByRole("button", { name: `${table.t("FAF.Mafia.Track.wounds")}: 2` }));
    expect(await Promise.all(tokens.map((uuid) => gm.read(uuid, "system.wounds.value")))).toEqual([0, 2]);
    expect(await player.page.locator("#faf-mafia-panel").innerText()).toContain("Lou (2)");
  });

  it("tells a player of their turn, and why it cannot be passed with no GM", async () => {
    await macro('await api.episodes.start({ name: "Away", game: "fate", cast: [anna, boris] })');
    const screen = await screenOf("fate");
    await gm.click(screen.locator("[data-action=showTable]").last());
    await press(gm, screen, "startTurns");
    await gm.click(dialogOf(gm).getByText("Anna"));
    await submit(gm);
    await gm.leave();
    expect(await player.notifications()).toContain(table.t("FAF.Episode.Turns.current", { name: "Anna" }));
    await player.page.evaluate("game.combats.contents[0].nextTurn().then(() => {})");
    expect(await player.notifications()).toEqual([table.t("FAF.Turns.needsGM")]);
    gm = await table.join("gm");
  });
});
