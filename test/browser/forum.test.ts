import type { Locator } from "playwright-core";
import { describe, expect, it } from "vitest";
import { ANNA, BORIS, extra, faces, TROLL } from "../support/fate.ts";
import { FateClicks } from "./fate/clicks.ts";
import { ask, button, dialogOf, itemNames, press, submit, tick, uuidOf } from "./fate/windows.ts";
import { rollWith, statTile } from "./mafia/clicks.ts";
import { createActors } from "./support/actors.ts";
import { openTable, PAIRINGS, type Seat } from "./support/table.ts";

const tabs = (window: Locator) => button(window, "showTable");
const tab = (window: Locator, name: string) => tabs(window).filter({ hasText: name });
const names = (window: Locator) => window.locator("article h4, tbody th button").allTextContents();

async function openScreen(gm: Seat, game: string) {
  await gm.closeWindows();
  await gm.click((await gm.openTab("actors")).locator(`[data-faf-button="${game}-screen"]`));
  return gm.page.locator(`[id="${await gm.topWindow.getAttribute("id")}"]`);
}

/** A click to begin, one for each of the cast, and one to finish. */
async function start(gm: Seat, screen: Locator, name: string, ...cast: string[]) {
  await press(gm, screen, "startEpisode");
  for (const member of cast) await tick(gm, member);
  await submit(gm, { name });
  return uuidOf(gm, name);
}

describe.each(PAIRINGS)("a forum on generation $generation", (pairing) => {
  it(
    "runs two episodes of Fate and one of Mafia at once, and nothing crosses",
    { timeout: 240_000 },
    async () => {
      const table = await openTable(pairing);
      const [gm, one, two] = [
        await table.join("gm"),
        await table.join("player1"),
        await table.join("player2"),
      ];
      const [p1, p2] = [new FateClicks(one), new FateClicks(two)];
      const { anna, boris, clara, tony, vito, troll } = await createActors(table, {
        anna: [ANNA, { owner: "player1" }],
        clara: [{ ...ANNA, name: "Clara" }, { owner: "player1" }],
        boris: [BORIS, { owner: "player2" }],
        tony: [{ name: "Tony", type: "mafiaCharacter" }, { owner: "player2" }],
        vito: [{ name: "Vito", type: "mafiaCharacter" }, { owner: "player2" }],
        troll: [TROLL],
      });
      await createActors(
        table,
        Object.fromEntries(Array.from({ length: 22 }, (_, index) => [index, [extra(index + 10)]])),
      );

      const mafia = await openScreen(gm, "mafia");
      const job = await start(gm, mafia, "The bank job", "Tony");
      await press(gm, mafia, "toggleSafePlace");

      const screen = await openScreen(gm, "fate");
      expect([await tabs(screen).count(), await screen.locator("tbody tr").count()]).toEqual([0, 25]);
      expect(await screen.locator(".faf-pane").evaluate(({ scrollHeight }) => scrollHeight)).toBeLessThan(
        1200,
      );
      const heist = await start(gm, screen, "The heist", "Anna", "Extra 10", "Extra 11");
      expect(await names(screen)).toEqual(["Anna", "Extra 10", "Extra 11"]);
      await ask(gm, button(screen, "addNpc"), { npc: troll, recurring: true });
      expect(await screen.locator(".faf-fate-npc").getAttribute("data-uuid"), "not a copy").toBe(troll);
      await ask(gm, button(screen, "writeAspect"), { name: "The alarm is up", span: "episode" });
      await ask(gm, button(screen, "writeAspect"), { name: "The war", span: "campaign" });

      const chase = await start(gm, screen, "The chase", "Boris", "Clara");
      await press(gm, screen, "editCast");
      await dialogOf(gm).getByRole("searchbox").fill("extra 2");
      await expect.poll(() => dialogOf(gm).getByRole("checkbox").count()).toBe(10);
      await gm.click(dialogOf(gm).locator('[data-tick="all"]'));
      await dialogOf(gm).getByRole("searchbox").fill("29");
      await gm.click(dialogOf(gm).locator('[data-tick="none"]'));
      await submit(gm);
      expect(await gm.read(chase, "system.cast.length")).toBe(11);
      await press(gm, screen, "callForRoll");
      expect(await dialogOf(gm).getByRole("checkbox", { checked: true }).count()).toBe(11);
      await press(gm, dialogOf(gm), "cancel");

      // Each roll keeps to its own episode, and says which that is.
      const annas = await one.openSheet(anna);
      await p1.roll(annas, "forceful");
      await p1.arrange({ action: "advantage", difficulty: 1 });
      await p1.type("aspectName", "An open window");
      await p1.invoke("The alarm is up");
      await p1.settle();
      expect(await gm.lastCard.locator(".faf-place").textContent()).toContain("The heist");
      await p2.roll(await two.openSheet(boris), "quick");
      await p2.invoke("The war");
      await p2.openInvokes();
      expect(await p2.card.textContent()).not.toMatch(/Troll|Anna|An open window|The alarm/);
      await two.closeWindows();
      for (const crook of [tony, vito]) {
        const card = await rollWith(two, statTile(await two.openSheet(crook), "wits"), "miss");
        expect(await two.read(`ChatMessage.${card}`, "system.place.episode")).toEqual(
          crook === tony ? { uuid: job, name: "The bank job" } : null,
        );
        await two.closeWindows();
      }
      expect([
        await gm.read(job, "system.safePlace"),
        await gm.page.evaluate('game.settings.get(game.system.id, "mafiaSafePlace")'),
      ]).toEqual([true, false]);

      // A tab is marked while it waits for the GM, and has a turn order of its own.
      await p1.roll(annas, "forceful");
      await p1.arrange({ action: "attack", target: "Troll" });
      await expect.poll(() => screen.locator(".faf-tables__mark").count()).toBe(1);
      expect(await button(screen, "showCard").count()).toBe(0);
      await gm.click(tabs(screen).filter({ has: gm.page.locator(".faf-tables__mark") }));
      expect(await button(screen, "showCard").allTextContents()).toEqual([expect.stringContaining("Troll")]);
      await gm.queueFaces(faces(0));
      await press(gm, screen, "rollNpc", "careful");
      await press(gm, screen, "startTurns");
      await tickRadio(gm, "Anna");
      expect(await one.notifications()).toEqual([table.t("FAF.Episode.Turns.current", { name: "Anna" })]);

      // A player with a character in each sees the right panel for each.
      const panel = one.page.locator("#faf-fate-scene-panel");
      await press(one, await one.openSheet(clara), "showScene");
      expect(await panel.textContent()).not.toMatch(/An open window|The alarm|Troll/);
      expect(await panel.textContent()).toContain("The war");
      await press(one, await one.openSheet(anna), "showScene");
      expect(await panel.textContent()).toMatch(/An open window[^]*The alarm[^]*The war/);
      await one.click(button(panel, "passTurn").filter({ hasText: "Troll" }));
      await expect.poll(() => screen.locator('[data-state="current"]').textContent()).toBe("Troll");
      await one.click(tab(panel, "The chase"));
      expect(await panel.locator(".faf-turns").count()).toBe(0);

      const shown = (seat: Seat) =>
        seat.cards.locator("visible=true").locator(".faf-place").allTextContents();
      await two.page.locator("#chat").getByLabel(table.t("FAF.Episode.ownOnly")).check();
      await expect.poll(() => shown(two)).toEqual([" The chase", " The bank job"]);
      expect(await shown(gm)).toHaveLength(4);

      // Ending one touches its own cast alone.
      const others = () =>
        Promise.all([boris, clara, tony, chase, job].map((uuid) => gm.read(uuid, "_source")));
      const before = await others();
      await press(gm, screen, "endEpisode");
      expect(await dialogOf(gm).textContent()).not.toMatch(/Boris|Clara|Extra 12/);
      await submit(gm);
      expect(await others()).toEqual(before);
      expect([await gm.read(anna, "system.fatePoints"), await gm.read(boris, "system.fatePoints")]).toEqual([
        3, 2,
      ]);
      expect(await gm.read(heist, "system.running")).toBe(false);
      expect(
        await itemNames(gm, await uuidOf(gm, table.t("FAF.Fate.Span.Aspects.campaign")), "aspect"),
      ).toEqual(["The war"]);
      await expect.poll(() => tabs(screen).count()).toBe(2);
      expect(await names(screen)).toContain("Anna");
      await expect.poll(() => gm.page.evaluate("game.combats.size")).toBe(0);
      const name = await gm.read<string>(await gm.read<string>(heist, "system.log"), "name");
      expect(name).toContain("The heist");
      expect(await gm.notifications()).toEqual([table.t("FAF.Log.saved", { name })]);
      for (const seat of table.seats) expect(await seat.notifications()).toEqual([]);
    },
  );
});

async function tickRadio(seat: Seat, name: string) {
  await dialogOf(seat).getByLabel(name).check();
  await submit(seat);
}
