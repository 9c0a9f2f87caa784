/** There are some two hundred entries, so the drops and clicks are dispatched inside the page. */
import type { JSHandle } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { makeHands, type Hands } from "./compendia/hands.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "./support/table.ts";

describe.each(PAIRINGS)("the compendia on generation $generation", ({ generation, lang }) => {
  let table: Table;
  let gm: Seat;
  let hands: JSHandle<Hands>;

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = await table.join("gm");
    hands = await gm.page.evaluateHandle(makeHands, lang);
  });
  afterAll(() => table.close());

  it.each([
    ["fate-stunts", "fateCharacter"],
    ["mafia-moves", "mafiaCharacter"],
    ["fate-aspects", "fateCharacter"],
    ["mafia-gear", "mafiaCharacter"],
    ["mafia-playbooks", "mafiaCharacter"],
  ])("every entry of %s drops on a sheet", async (pack, type) => {
    const { offered, held } = await hands.evaluate(
      async (hands, { pack, type }) => {
        const [actor, entries] = [await hands.create(type), await hands.entries(pack)];
        const sheet = await hands.open(actor);
        const held = [];
        for (const entry of entries) held.push((await hands.give(actor, sheet, entry)).name);
        await hands.discard(actor);
        return { offered: entries.map(({ name }) => name), held };
      },
      { pack, type },
    );
    expect(offered.length).toBeGreaterThan(0);
    expect(held).toEqual(offered);
    expect(await gm.notifications()).toEqual([]);
  });

  it("every actor opens, and every NPC drops on a scene or a crew", async () => {
    const { opened, unnamed, joined } = await hands.evaluate(async (hands) => {
      const packs = ["fate-characters", "fate-npcs", "mafia-characters", "mafia-npcs"];
      const entries = (await Promise.all(packs.map(hands.entries))).flat();
      const unnamed = [];
      for (const entry of entries) {
        if (!(await hands.open(entry)).textContent.includes(entry.name)) unnamed.push(entry.name);
        await entry.sheet.close();
      }
      const joined = [];
      for (const [npc, type, list] of [
        ["fateNpc", "fateScene", "cast"],
        ["mafiaNpc", "mafiaCrew", "members"],
      ] as const) {
        const group = await hands.create(type);
        const sheet = await hands.open(group);
        const size = () => (group.system[list] as unknown[]).length;
        for (const entry of entries.filter((each) => each.type === npc)) {
          const before = size();
          hands.drop(sheet, npc === "mafiaNpc" ? await hands.create(npc, entry.toObject()) : entry);
          await hands.until(entry.name, () => size() > before);
        }
        joined.push(size());
        await hands.discard(group);
      }
      return { opened: entries.length, unnamed, joined };
    });
    expect({ opened, unnamed, joined }).toEqual({ opened: 27, unnamed: [], joined: [6, 7] });
  });

  it("every roll written in a reference or a scene is understood", async () => {
    const { written, links } = await hands.evaluate(async (hands) => {
      const entries = (
        await Promise.all(["fate-rules", "mafia-rules", "fate-npcs"].map(hands.entries))
      ).flat();
      const written = JSON.stringify(entries.map((entry) => entry.toObject())).match(/\[\[.+?\]\]/g) ?? [];
      const shown = document.createElement("div");
      shown.innerHTML = await hands.enrich(written.join(" "));
      return { written, links: [...shown.querySelectorAll("button")].map((link) => link.title) };
    });
    expect(written.length).toBeGreaterThan(10);
    expect(links, "a mistyped link has its complaint for a title").toEqual(written.map(() => ""));
  });
});
