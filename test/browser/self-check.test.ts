import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openTable, PAIRINGS, type Seat, type Table } from "./support/table.ts";

interface Page {
  game: Record<string, { contents: { toObject(): object }[] }>;
  Actor: { create(data: object, options?: object): Promise<{ uuid: string }> };
  CONFIG: { Dice: { rolls: { name: string }[] }; Actor: { documentClass: Page["Actor"] } };
  Handlebars: { registerHelper(name: string, helper: (...args: unknown[]) => unknown): void };
}

const worldOf = (seat: Seat) =>
  seat.page.evaluate(() =>
    ["actors", "items", "scenes", "messages"].map((kind) =>
      (globalThis as unknown as Page).game[kind]!.contents.map((document) => document.toObject()),
    ),
  );

/** An actor as an interrupted run leaves it or, under another id, a GM's copy of one. */
const leaveBehind = (seat: Seat, _id: string) =>
  seat.page.evaluate(async (_id) => {
    const flags = { "fate-and-family": { selfCheck: "leftBehind000000" } };
    const data = { _id, name: "Left", type: "mafiaNpc", flags };
    await (globalThis as unknown as Page).Actor.create(data, { keepId: true });
  }, _id);

const idsMarked = (report: string, mark: string) =>
  report.split("\n").flatMap((line) => (line.startsWith(mark) ? /^\S+ (\S+):/.exec(line)![1] : []));

describe.each(PAIRINGS)("the self-check on $generation", ({ generation, lang }) => {
  let table: Table;
  let gm: Seat;
  let world: unknown;
  let token: string;

  const button = (key: string) => gm.page.getByRole("button", { name: gm.t(key) });
  const status = () => gm.page.locator("#faf-self-check").getByRole("status");

  async function run(start = button("FAF.SelfCheck.start"), meanwhile?: () => Promise<void>) {
    const report = gm.page.getByLabel(gm.t("FAF.SelfCheck.report"));
    await start.click();
    await gm.page.locator("#faf-self-check [data-action=start]:disabled").waitFor();
    await meanwhile?.();
    await report.waitFor({ timeout: 100_000 });
    await table.quiet();
    return report.inputValue();
  }

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = await table.join("gm");
    await table.createActor({ name: "Hall", type: "fateScene", system: { current: true, pool: 2 } });
    const namesake = await table.createActor({ name: gm.t("FAF.SelfCheck.title"), type: "fateCharacter" });
    await gm.placeToken(namesake);
    await leaveBehind(gm, "copiedByTheGM000");
    await gm.say("Hello");
    await gm.setMode("blind");
    token = await gm.placeToken("Actor.copiedByTheGM000");
    await gm.update(token.replace(/\.Actor\..*/, ""), { actorLink: true });
    world = await worldOf(gm);
    await gm.openTab("settings");
    await gm.click(button("FAF.SelfCheck.open"));
  });
  afterAll(() => table.close());

  it("ignores a right click, and keeps the keys that Foundry takes outside a form", async () => {
    const start = button("FAF.SelfCheck.start");
    await gm.click(start, { button: "right" });
    expect(await status().textContent()).toBe("");

    await start.press("Shift+Tab");
    expect(await gm.page.locator("#faf-self-check .faf-pane:focus").count()).toBe(1);
  });

  it("counts an unlinked token's actor as gone once the token is linked", async () => {
    await gm.page.evaluate(`game.system.api.use("${token}", "wits")`);
    expect(await gm.notifications()).toEqual([gm.t("FAF.Refusal.actorGone")]);
  });

  it("passes, and leaves the world as it was but for an interrupted run's leftovers", async () => {
    await leaveBehind(gm, "leftBehind000000");
    const report = await run();

    expect(report).not.toMatch(/\[FAILED]|\[--]/);
    expect(report).toContain(`Foundry ${generation}.`);
    expect(idsMarked(report, "[ok]")).toEqual(
      expect.arrayContaining([
        "tokenActors",
        "mafia-moves-ru",
        "fateScene",
        "playbook",
        "fate.attack",
        "mafia.move",
      ]),
    );
    expect(await status().textContent()).toContain(gm.t("FAF.SelfCheck.noFailures"));
    expect(await worldOf(gm)).toEqual(world);
    expect(await gm.page.locator(".application").count()).toBe(1);
    expect(await gm.notifications()).toEqual([]);

    await gm.click(button("FAF.SelfCheck.copy"));
    await expect.poll(() => status().textContent()).toBe(gm.t("FAF.Transfer.Copy.Status.copied"));
  }, 120_000);

  describe("with a player", () => {
    const THEIRS = ["senderId", "playersRoll", "playersWorld"];
    let player: Seat;
    const runWith = (reply: string) =>
      run(gm.page.locator("[data-action=startWith]"), async () => {
        await player.page.locator(".faf-dialog").waitFor();
        await player.page.locator(`.faf-dialog ${reply}`).click();
      });
    const theirs = (report: string, mark: string) =>
      idsMarked(report, mark).filter((id) => THEIRS.includes(id ?? ""));

    beforeAll(async () => void (player = await table.join("player1")));
    afterAll(() => player.leave());

    it("tries what takes two once they agree, and leaves nothing behind", async () => {
      const report = await runWith("[type=submit]");
      expect(theirs(report, "[ok]"), report).toEqual(THEIRS);
      expect(await worldOf(gm)).toEqual(world);
      expect(await player.page.locator(".application:not(.faf-fate-panel)").count()).toBe(0);
    }, 120_000);

    if (generation === 13)
      it("writes nothing if they decline", async () => {
        table.failWrite(1);
        const report = await runWith("[data-action=cancel]");
        expect(theirs(report, "[--]")).toEqual(["playersRoll", "playersWorld"]);
        expect(report).toContain(gm.t("FAF.SelfCheck.Untried.declined"));
      }, 120_000);
    else
      it("names a server that does not say who sent a message", async () => {
        await player.page.evaluate(`{
          const deliver = game.socket.hostDeliver.bind(game.socket);
          game.socket.hostDeliver = (channel, data) => deliver(channel, data);
        }`);
        await gm.click(gm.page.locator("[data-action=startWith]"));
        await expect
          .poll(() => status().textContent())
          .toContain(gm.t("FAF.SelfCheck.failures", { count: 1 }));
        const report = await gm.page.getByLabel(gm.t("FAF.SelfCheck.report")).inputValue();
        expect(idsMarked(report, "[FAILED]")).toEqual(["senderId"]);
      }, 120_000);
  });

  // A run is slow, and neither of these depends on the generation.
  if (generation === 13)
    it("names each broken assumption, and still clears up", async () => {
      await gm.page.evaluate(() => {
        const { CONFIG, Handlebars } = globalThis as unknown as Page;
        Handlebars.registerHelper("eq", (first, second) => String(first) === String(second));
        const { documentClass } = CONFIG.Actor;
        const create = documentClass.create.bind(documentClass);
        documentClass.create = (data) => create(data);
        const { rolls } = CONFIG.Dice;
        rolls.splice(0, Infinity, ...rolls.filter(({ name }) => name !== "MoveRoll"));
      });
      const report = await run();

      const broken = ["templates", "newActors", "mafia.stat", "mafia.move", "mafia.fight"];
      expect(idsMarked(report, "[FAILED]")).toEqual(broken);
      const reason = gm.t("FAF.SelfCheck.mismatch", { what: "keepId", expected: "true", actual: "false" });
      expect(report).toContain(reason);
      expect(await gm.page.locator("#faf-self-check .faf-notice").allTextContents()).toContainEqual(
        expect.stringContaining(reason),
      );
      expect(await status().textContent()).toContain(
        gm.t("FAF.SelfCheck.failures", { count: broken.length }),
      );
      expect(await worldOf(gm)).toEqual(world);
    }, 120_000);

  if (generation === 14)
    it("is not offered to a player, and writes nothing while one is online", async () => {
      const player = await table.join("player1");
      const settings = await player.openTab("settings");
      expect(await settings.getByRole("button", { name: gm.t("FAF.SelfCheck.open") }).count()).toBe(0);

      // A check that wrote anything would now fail.
      table.failWrite(1);
      const report = await run();
      expect(idsMarked(report, "[FAILED]")).toEqual([]);
      expect(idsMarked(report, "[ok]")).toContain("fate-rules-en");
      expect(idsMarked(report, "[--]")).toEqual(expect.arrayContaining(["updates", "aspect", "fate.self"]));
      expect(report).toContain(gm.t("FAF.SelfCheck.Untried.company"));
    }, 120_000);
});
