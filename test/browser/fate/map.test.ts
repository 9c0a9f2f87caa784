import { describe, expect, it } from "vitest";
import { PAIRINGS } from "../support/table.ts";
import { FateTable } from "./fate-table.ts";
import { button, dialogOf, submit } from "./windows.ts";

describe.each(PAIRINGS)("Fate on a map, on generation $generation", (pairing) => {
  const fate = new FateTable(pairing);

  it("casts an NPC's token from the map in view", async () => {
    const gm = fate.gm.seat;
    const token = await gm.placeToken(fate.troll);
    await gm.click(button(await gm.openSheet(fate.scene), "addNpc"));
    const group = dialogOf(gm).locator(`optgroup[label="${fate.t("Source.map")}"]`);
    expect(await group.locator("option").getAttribute("value")).toBe(token);
    await submit(gm, { npc: token });
    expect(await gm.read(fate.scene, "system.cast")).toContainEqual({ actor: token, side: "opponents" });
  });
});
