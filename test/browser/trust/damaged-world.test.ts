import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import type { World } from "../../host/shared/protocol.ts";
import { UUIDS, type ShowcaseCards } from "../support/showcase.ts";
import { openTable, type Seat, type Table } from "../support/table.ts";

const file = new URL("../../fixtures/worlds/1.0.0.json", import.meta.url);
const { cards, world } = JSON.parse(readFileSync(file, "utf8")) as { cards: ShowcaseCards; world: World };

/** The stored `system` of a document, to spoil. */
function stored(uuid: string) {
  const items = world.Actor!.flatMap((actor) => actor.items as World[string]);
  const found = [...world.Actor!, ...items, ...world.ChatMessage!].find(({ _id }) => uuid.endsWith(_id));
  return found!.system as Record<string, unknown>;
}

/** Foundry itself rejects these on loading. */
const INVALID = [
  [UUIDS.annaTrouble, { kind: "nonsense" }],
  [UUIDS.tonyMove, { roll: "nonsense" }],
  [cards.fateAbsorbed, { action: "nonsense" }],
] as const;

/** These pass Foundry's checks, and reach the system. */
const [entry] = stored(UUIDS.tony).ledger as object[];
const SENSELESS = [
  [
    UUIDS.tony,
    { ledger: [{ ...entry, time: 1e20 }, { ...entry, changes: "none" }, { actor: UUIDS.tony }, entry] },
  ],
  [
    UUIDS.anna,
    { advancements: [{ id: "a", step: 1, spent: true, gains: [{}, { key: "FAF.Card.undo", data: null }] }] },
  ],
  [UUIDS.tonyContact, { actor: "no UUID" }],
  [
    UUIDS.hall,
    {
      cast: [
        { actor: UUIDS.crew, side: "players" },
        { actor: null, side: null },
      ],
    },
  ],
  [cards.fateStunt, { title: {}, effects: [{ key: 7 }, { key: "FAF.Card.undo", data: { name: null } }] }],
  [cards.fateHit, { actor: { uuid: UUIDS.crew, name: "" }, target: null }],
  [cards.mafiaAwaitsChoice, { chosen: [99], faces: [6], roller: { uuid: "Actor.", name: "" } }],
  [cards.mafiaEvent, { stamp: { key: [] }, trail: { receipts: [{ actor: UUIDS.move, entry: "" }] } }],
] as const;

describe("a damaged world", () => {
  let table: Table;
  let gm: Seat;

  beforeAll(async () => {
    for (const [uuid, damage] of [...INVALID, ...SENSELESS]) Object.assign(stored(uuid), damage);
    table = await openTable({ generation: 13, lang: "ru", world });
    gm = await table.join("gm");
  });

  it("loses only what is damaged, on sheets, screens and the chat", async () => {
    const complaints = table.takeErrors();
    expect(complaints.filter((error) => !error.includes("nonsense"))).toEqual([]);
    expect(await gm.page.locator("#chat .faf-card").count()).toBe(world.ChatMessage!.length - 1);

    const shown = async (uuid: string) => (await gm.openSheet(uuid)).textContent();
    expect(await shown(UUIDS.anna)).toContain("Королевская охотница");
    expect(await shown(UUIDS.tony)).toContain("Револьвер");
    expect(await shown(UUIDS.hall)).toContain("Горят портьеры");
    expect(await shown(UUIDS.tonyContact)).toContain("Парикмахер");
    await gm.closeWindows();
    for (const [game, name] of Object.entries({ fate: "Анна", mafia: "Тони" })) {
      await gm.click((await gm.openTab("actors")).locator(`[data-faf-button="${game}-screen"]`));
      expect(await gm.topWindow.textContent()).toContain(name);
      await gm.closeWindows();
    }

    await gm.page.evaluate(
      `fromUuid("${UUIDS.anna}").then((anna) => game.system.api.fate.roll(anna, { approach: "quick" })).then(() => {})`,
    );
    await table.quiet();
    expect(await gm.page.locator("#chat .faf-card").count()).toBe(world.ChatMessage!.length);
    expect(table.takeErrors().filter((error) => !error.includes("nonsense"))).toEqual([]);
  });
});
