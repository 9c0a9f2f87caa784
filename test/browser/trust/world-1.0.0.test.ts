/**
 * A world saved by release 1.0.0, on generation 13 and in Russian. Every later release must open it, so this
 * test uses only the API, the documented paths and the names of the cards' buttons, and nothing of the showcase.
 */
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import type { World } from "../../host/shared/protocol.ts";
import { openTable, type Seat } from "../support/table.ts";
import { sheetsNotShown } from "./in-page.ts";

const file = new URL("../../fixtures/worlds/1.0.0.json", import.meta.url);
const { cards, world } = JSON.parse(readFileSync(file, "utf8")) as {
  cards: Record<string, string>;
  world: World;
};
const [anna, boris, tony, vito, crew] = ["anna", "boris", "tony", "vito", "crew"].map(
  (name) => `Actor.${name.padEnd(16, "0")}`,
) as [string, string, string, string, string];

describe("a world from release 1.0.0", () => {
  let gm: Seat;

  const call = (code: string) =>
    gm.page.evaluate(
      `(async (api, card) => ${code})(game.system.api, (name) => foundry.utils.fromUuidSync(${JSON.stringify(cards)}[name]))`,
    );
  const press = (name: string, action: string) =>
    gm.click(
      gm.page
        .locator(`#chat [data-message-id="${cards[name]!.slice(-16)}"] [data-action="${action}"]`)
        .first(),
    );
  const read = (actor: string, ...paths: string[]) =>
    Promise.all(paths.map((path) => gm.read(actor, `system.${path}`)));

  beforeAll(async () => {
    gm = await (await openTable({ generation: 14, lang: "en", world })).join("gm");
  });

  it("opens whole", async () => {
    expect(await gm.page.evaluate(sheetsNotShown(world))).toEqual([]);

    const chat = gm.page.locator("#chat");
    expect(await chat.locator(".faf-card").count()).toBe(world.ChatMessage!.length);
    expect(await chat.textContent()).not.toContain(gm.t("FAF.Card.damaged"));
    expect(await read(anna, "fatePoints", "wallet", "approaches.forceful")).toEqual([5, 2, 3]);
    expect(await read(tony, "bucks", "heat.value", "xp.value", "stats.might")).toEqual([6, 1, 1, 2]);
    expect(await read(vito, "advances", "wounds.value", "respected")).toEqual([1, 1, false]);
    expect(await call('api.fate.result(card("fateInvoked"))')).toMatchObject({
      total: 6,
      opposition: 6,
      outcome: "tie",
    });
  });

  it("plays on in Fate", async () => {
    await call('void (await api.fate.absorb(card("fateHit"), { boxes: [3] }))');
    expect(await read(boris, "stressLeft")).toEqual([{ value: 3, max: 6 }]);
    await gm.queueFaces([0, 0, 0, 0]);
    const defence = 'api.fate.defend(card("fateAwaitsDefence"), { approach: "quick" })';
    expect(await call(`${defence}.then(api.fate.result)`)).toMatchObject({
      total: 3,
      opposition: 2,
      shifts: 1,
    });

    await call('api.undo(card("fateInvoked"))');
    await press("fateCompelOpen", "answer");
    expect([...(await read(anna, "fatePoints")), ...(await read(boris, "fatePoints"))]).toEqual([6, 6]);
    await call("void (await api.fate.endEpisode())");
    expect(await read(anna, "fatePoints", "wallet")).toEqual([3, 5]);
    expect(await gm.notifications()).toEqual([expect.stringContaining("Saved in the journal")]);
  });

  it("plays on in Mafia", async () => {
    await call('api.undo(card("mafiaPaid"))');
    expect([...(await read(tony, "bucks")), ...(await read(crew, "bucks"))]).toEqual([7, 4]);
    await press("mafiaDealOpen", "confirm");
    await press("mafiaAwaitsChoice", "pickOne");
    await press("mafiaAwaitsTarget", "affectTarget");
    await press("mafiaBlind", "approve");
    expect(await read(tony, "bucks", "wounds.value", "heat.value", "xp.value")).toEqual([5, 1, 2, 3]);

    await gm.queueFaces([1, 1]);
    await call(`void (await api.mafia.roll(await fromUuid("${tony}"), { stat: "wits" }))`);
    expect(await read(tony, "xp.value")).toEqual([4]);
    expect(await gm.notifications()).toEqual([]);
  });
});
