import { expect, it } from "vitest";
import { rollWith, statTile, textOf } from "../clicks.ts";
import { press, undo, type Family } from "./cast.ts";

export function testTokens(family: Family) {
  it("lets a token use up or strike out a modifier that it inherits, and leaves its actor's alone", async () => {
    const { gm, fence } = family;
    const modifiers = {
      used: { amount: 2, scope: "any", source: "Tip-off" },
      struck: { amount: 1, scope: "attack", source: "Ambush" },
    };
    await gm.update(fence, { "system.modifiers": modifiers });
    const sheet = await gm.openSheet(await gm.placeToken(fence));
    const carried = async () => (await textOf(sheet)).match(/Tip-off|Ambush/g);

    await rollWith(gm, statTile(sheet, "wits"), "success");
    expect(await carried()).toEqual(["Ambush"]);
    await undo(gm);
    await press(gm, sheet, "FAF.Look.editMode");
    await gm.click(sheet.locator("[data-action=dropModifier][data-key=struck]"));
    expect(await carried()).toEqual(["Tip-off"]);
    expect(await gm.read(fence, "system.modifiers")).toEqual(modifiers);
  });
}
