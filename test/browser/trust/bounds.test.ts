import { DomUtils, parseDocument } from "htmlparser2";
import { marked } from "marked";
import { beforeAll, describe, expect, it } from "vitest";
import type { Data } from "../../host/shared/data.ts";
import { fillForum, fillShowcase, MARKUP, SECRET, UUIDS, type ShowcaseCards } from "../support/showcase.ts";
import { openTable, USER_IDS, type Seat, type Table } from "../support/table.ts";
import { Labels } from "./bounds/labels.ts";
import * as tours from "./bounds/tour.ts";
import { asScript, STOP_PAINTING } from "./in-page.ts";
import { registered } from "./registered.ts";
import { Director } from "./scripted/director.ts";
import { fateScript } from "./scripted/fate.ts";
import { mafiaScript } from "./scripted/mafia.ts";

const { requests, payloadTexts, storedTexts } = await registered();

describe("a world with markup in every text, and secrets", () => {
  let table: Table;
  let gm: Seat;
  let player: Seat;
  let cards: ShowcaseCards;
  let director: Director;
  const labels = new Labels();
  const seen: tours.Report["labels"] = {};

  const cardOn = (seat: Seat, uuid: string) =>
    seat.page.locator(`#chat [data-message-id="${uuid.split(".")[1]}"]`);

  function look(seat: Seat, code: string): Promise<tours.Report> {
    const report: tours.Report = { secret: SECRET, windows: [], injected: [], secrets: [], labels: {} };
    return seat.page.evaluate(
      `(async (report) => { ${asScript(tours)}\nawait ${code}; return report; })(${JSON.stringify(report)})`,
    );
  }

  beforeAll(async () => {
    table = await openTable({ generation: 14, lang: "en" });
    gm = await table.join("gm");
    await gm.update(`User.${USER_IDS.player1}`, { name: `Player ${MARKUP}` });
    cards = await fillShowcase(table, gm, { texts: "markup" });
    await fillForum(table, gm, { texts: "markup" });
    await gm.page.evaluate(STOP_PAINTING);
    director = new Director(table, gm, { text: (words) => `${words} ${labels.next()}` });
    await fateScript(director);
    await mafiaScript(director);
    await table.quiet();
    labels.findIn(director.sent, payloadTexts);
    labels.addTo(table.host.world, storedTexts);
    await gm.reload();
    player = await table.join("player1");
    const exposed = await Promise.all(
      table.seats.map(({ page }) => page.exposeFunction("quiet", () => table.quiet())),
    );
    return () => Promise.all(exposed.map((each) => each.dispose()));
  }, 300_000);

  it("has been sent every request", () => {
    expect([...new Set(director.sent.map(({ name }) => name))].sort()).toEqual(requests);
  });

  it("keeps a blind roll from its roller, and off their sheet", async () => {
    for (const card of [cards.fateBlind, cards.mafiaBlind]) {
      expect(await cardOn(gm, card).locator(".faf-die").count()).toBeGreaterThan(1);
      expect(await cardOn(player, card).locator(".faf-card").count()).toBe(0);
      expect(await cardOn(player, card).locator(".message-content").textContent()).not.toMatch(/\d/);
      expect(await player.page.locator(`[data-card="${card}"]`).count()).toBe(0);
    }
    expect(await gm.page.content()).toContain("They call the police");
    expect(await player.page.content()).not.toContain("They call the police");
    // The job's XP, and none for the blind miss.
    expect(await player.read(UUIDS.tony, "system.xp.value")).toBe(1);
  });

  it("keeps markup as text in a rewritten card, a notification and a macro", async () => {
    const description = `<p>Trust me</p><img src="icons/svg/mystery-man.svg" onload="this.dataset.injected = 1">`;
    await player.update(cards.mafiaNoRoll, { "system.description": description });
    await player.update(cards.fateStunt, {
      "system.title": { key: MARKUP },
      "system.trail.undoneBy": MARKUP,
    });
    expect(await cardOn(gm, cards.mafiaNoRoll).textContent()).toContain("Trust me");
    expect(await cardOn(gm, cards.fateStunt).textContent()).toContain(MARKUP);

    await player.page.evaluate(`game.system.api.use("${UUIDS.vito}", "might")`);
    expect((await player.notifications()).join()).toContain(`Vito ${MARKUP}`);

    await player.closeWindows();
    const sheet = await player.openSheet(UUIDS.tony);
    await player.drag(sheet.locator('[data-key="might"]').first(), player.hotbarSlot(1));
    await player.hotbarSlot(1).hover();
    const [macro] = table.host.world.Macro ?? [];
    expect(macro).toMatchObject({
      name: expect.stringContaining(MARKUP),
      command: `game.system.api.use("${UUIDS.tony}", "might");`,
    });
    for (const seat of table.seats)
      expect((await look(seat, 'inspect(report, "here")')).injected).toEqual([]);
    await player.closeWindows();
  });

  it("keeps markup as text in a saved log, and in every log and sheet copied for a forum", async () => {
    const copies = (format: string) =>
      gm.page.evaluate<string[]>(`Promise.all([null, ...game.actors].flatMap((actor) => {
        const { exportLog, exportCharacter } = game.system.api;
        if (!actor || actor.type === "episode") return exportLog(actor, "${format}", { secrets: true });
        return /Character|Npc|Crew/.test(actor.type) ? exportCharacter(actor, "${format}") : [];
      }))`);
    const bbcode = (await copies("bbcode")).join();
    expect(bbcode).toContain(MARKUP);
    expect(bbcode).not.toContain("[url]");

    await gm.page.evaluate(
      'game.system.api.episodes.end(game.actors.find(({ name }) => name.startsWith("The robbery")))',
    );
    const [saved] = table.host.world.JournalEntry as unknown as { pages: { text: { content: string } }[] }[];
    const posts = (await copies("markdown")).map((post) => marked(post, { async: false }));
    for (const html of [posts.join(), saved!.pages[0]!.text.content]) {
      const page = parseDocument(html);
      expect(DomUtils.textContent(page)).toContain(MARKUP);
      expect(DomUtils.getElementsByTagName((tag) => ["a", "i", "img"].includes(tag), page)).toEqual([]);
    }
  });

  it.each(["anna", "tony"] as const)(
    "keeps markup as text in the draft of an application: %s",
    async (key) => {
      const character = table.host.world.Actor!.find(({ _id }) => UUIDS[key].endsWith(_id));
      const draft = JSON.stringify({ ...character, _id: "draft00000000000", submitted: false });
      const save = (text: string) =>
        player.update(`User.${player.userId}`, { "flags.fate-and-family.application": text });
      await save(`draft:${draft}`);
      const report = await look(player, "tourDraft(report)");
      await save("");
      expect(report.injected).toEqual([]);
      expect(report.labels).not.toEqual({});
    },
  );

  it("shows a player no secret, and nobody live markup, in any window", { timeout: 600_000 }, async () => {
    for (const { page } of table.seats) await page.evaluate(STOP_PAINTING);
    const players = await look(player, "tour(report, new Set())");
    expect(players).toMatchObject({ injected: [], secrets: [] });
    const gms = await look(gm, "tour(report, new Set())");
    expect(gms.injected).toEqual([]);
    expect(gms.secrets).toEqual(expect.arrayContaining([expect.stringContaining(UUIDS.sergeant)]));
    expect(gms.windows).toEqual(
      expect.arrayContaining(["roll", "transfer", "endEpisode", "findItem", "copy"]),
    );
    expect(players.windows).toEqual(
      expect.arrayContaining(["showScene", "roll", "rollStat", "transfer", "copy"]),
    );
    expect(await player.page.locator("#chat").textContent()).toContain(`Anna ${MARKUP}`);
    Object.assign(seen, players.labels, gms.labels);

    await player.page.evaluate(
      (html) => document.body.insertAdjacentHTML("beforeend", html),
      MARKUP + SECRET,
    );
    expect(await look(player, 'inspect(report, "planted")')).toMatchObject({
      injected: ["planted"],
      secrets: ["planted"],
    });
  });

  it("keeps markup as text in the names that cards have stored, once those actors are deleted", async () => {
    await player.leave();
    const { world } = table.host;
    // Cards name their episodes only while two are running.
    world.Actor = world
      .Actor!.filter(({ type, system }) => type === "episode" && (system as Data).running)
      .slice(0, 2);
    await gm.reload();
    await gm.page.evaluate(STOP_PAINTING);
    const report = await look(gm, "tour(report, new Set())");
    expect(report.injected).toEqual([]);
    Object.assign(seen, report.labels);
  });

  it("has shown every text field of every request and every model", () => {
    expect(labels.unseen([...payloadTexts, ...storedTexts], seen)).toEqual([]);
  });
});
