/**
 * A world saved by release 1.1.0, on generation 13 and in Russian, after a player had played on with no GM. Every later
 * release must open it, so this test uses only the API and the documented paths, and nothing of the showcase.
 */
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import type { World } from "../../host/shared/protocol.ts";
import { openTable, type Seat } from "../support/table.ts";
import { sheetsNotShown } from "./in-page.ts";

const file = new URL("../../fixtures/worlds/1.1.0.json", import.meta.url);
const { cards, world } = JSON.parse(readFileSync(file, "utf8")) as {
  cards: Record<string, string>;
  world: World;
};

describe("a world from release 1.1.0", () => {
  let gm: Seat;

  const call = (code: string) =>
    gm.page.evaluate(`(async (api, card, actor) => ${code})(
      game.system.api,
      (name) => foundry.utils.fromUuidSync(${JSON.stringify(cards)}[name]),
      (name) => game.actors.get(name.padEnd(16, "0")),
    )`);

  beforeAll(async () => {
    gm = await (await openTable({ generation: 14, lang: "en", world })).join("gm");
  });

  it("opens whole", async () => {
    expect(await gm.page.evaluate(sheetsNotShown(world))).toEqual([]);
    const chat = gm.page.locator("#chat");
    expect(await chat.locator(".faf-card").count()).toBe(world.ChatMessage!.length);
    expect(await chat.textContent()).not.toContain(gm.t("FAF.Card.damaged"));
  });

  it("stores what was played with no GM, which can then be undone", async () => {
    const state =
      '[actor("boris").system.stress.box3, ...["tony", "vito"].map((name) => actor(name).toObject().system.bucks)]';
    expect(await call(state)).toEqual([true, 7, 5]);
    await call('api.undo(card("fateHit"))');
    await call("api.undo(game.messages.contents.at(-1))");
    expect(await call(state)).toEqual([false, 6, 6]);
  });

  it("plays on in its episodes", async () => {
    expect(await gm.notifications()).toEqual([expect.stringContaining("Нина")]);
    await call('api.applications.approve(actor("nina"))');
    expect(await call('actor("nina").system.application.status')).toBe("approved");
    expect(await call('api.exportLog(await api.episodes.of(actor("luca")), "text")')).toContain(
      "вскрывает замок",
    );

    await call('void (window.voyage = await api.episodes.of(actor("kira")))');
    await call("void (await api.clocks.tick(voyage.items.contents[0], 2))");
    expect(await call("voyage.items.contents[0].system.value")).toBe(3);
    await call("void (await api.fate.endEpisode({ episode: voyage }))");
    expect(await call('api.episodes.of(actor("kira"))')).toBeNull();
    expect(await gm.notifications()).toEqual([expect.stringContaining("Saved in the journal")]);
  });
});
