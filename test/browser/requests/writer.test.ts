import { describe, expect, it } from "vitest";
import type { WriteFilter } from "../../host/server/faults.ts";
import { FateClicks } from "../fate/clicks.ts";
import { FACES } from "../mafia/clicks.ts";
import { callApi } from "../mafia/moves-api.ts";
import { PAIRINGS, type Seat } from "../support/table.ts";
import { sendRaw } from "../support/requests.ts";
import { Players } from "./players.ts";

const toCard: WriteFilter = ({ documentName }) => documentName === "ChatMessage";
const toActor: WriteFilter = ({ documentName }) => documentName === "Actor";
const score = (seat: Seat) => new FateClicks(seat).score();

async function nextNotification(seat: Seat) {
  await seat.page.waitForFunction("host.notifications.length > 0");
  return seat.notifications();
}

describe.each(PAIRINGS)("the writer on generation $generation", (pairing) => {
  const at = new Players(pairing);

  it("counts a double click once, and two players' clicks at once both", async () => {
    const { table, p1, p2, gm } = at;
    await at.annaRolls();
    const [own, help] = [
      await at.invokeButton(p1, "Strong as an ox"),
      await at.invokeButton(p2, "Loyal friend"),
    ];
    const held = table.holdWrite(1, toActor);
    await Promise.all([own.dblclick(), help.click()]);
    await held.reached;
    held.release();
    expect(await at.points()).toEqual([2, 2]);
    expect(await Promise.all([gm, p1, p2].map(score))).toEqual(["7", "7", "7"]);

    await (await at.missingTile()).dblclick();
    expect(await at.xp()).toBe(1);
    expect(await gm.cards.count()).toBe(2);
    expect(await p1.notifications()).toEqual([]);
  });

  it("gives an aspect that two players reach for at once to one, and tells the other", async () => {
    const { table, p1, p2 } = at;
    await at.annaRolls();
    const buttons = [
      await at.invokeButton(p1, "Strong as an ox"),
      await at.invokeButton(p2, "Strong as an ox"),
    ];
    const held = table.holdWrite(1, toCard);
    for (const button of buttons) await button.click();
    await held.reached;
    held.release();
    expect(await at.points()).toEqual([2, 3]);
    expect(await p2.notifications()).toEqual([table.t("FAF.Fate.Refused.aspectUsed", { name: "Boris" })]);
    const panels = [p1, p2].map((seat) => new FateClicks(seat).invokePanel.getAttribute("aria-expanded"));
    expect(await Promise.all(panels)).toEqual(["false", "true"]);
  });

  it("books a repeated request once, even with its card deleted and the GM's page reloaded", async () => {
    const { p1, gm, tony, vito } = at;
    const gift = [{ from: tony, to: vito, amount: 2, reason: "" }, { id: "sameRequest00000" }] as const;
    const first = await sendRaw(p1, "mafia.transfer", ...gift);
    expect(await sendRaw(p1, "mafia.transfer", ...gift)).toEqual({ ...first, repeat: true });
    await at.remove(`ChatMessage.${first.card}`);
    await gm.reload();
    expect(await sendRaw(p1, "mafia.transfer", ...gift)).toMatchObject({ status: "done", repeat: true });
    expect(await at.bucks()).toEqual([0, 4]);
  });

  it("writes once with two GMs, and with one GM in two tabs, whichever leaves", async () => {
    const { table, gm, p1, tony } = at;
    const [other, tab] = [await table.join("gm2"), await table.join("gm")];
    await at.tonyMisses();
    for (const seat of [gm, other]) {
      await seat.queueFaces(FACES.miss);
      await callApi(seat, "roll", tony, { stat: "might" });
    }
    expect(await at.xp()).toBe(3);

    await tab.leave();
    await at.tonyMisses();
    expect(await at.xp()).toBe(4);
    await gm.leave();
    await at.tonyMisses();
    expect(await at.everywhere(tony, "system.advances")).toBe(1);
    expect(await p1.cards.count()).toBe(5);
    await other.leave();
  });

  it("says that the outcome is unknown when the GM leaves half way, and finishes it once", async () => {
    const { table, gm, p1 } = at;
    const tile = await at.missingTile();
    const held = table.holdWrite(1, toCard);
    await tile.click();
    await held.reached;
    await gm.leave();
    expect(await nextNotification(p1)).toEqual([at.refusal("outcomeUnknown")]);
    expect(await p1.cards.count()).toBe(0);

    at.gm = await table.join("gm");
    await p1.queueFaces(FACES.success);
    await tile.click();
    expect(await nextNotification(p1)).toEqual([at.refusal("alreadyDone")]);
    expect(await at.xp()).toBe(1);
    expect(await p1.cards.count()).toBe(1);
    expect(await at.everywhere(await at.lastCard(), "system.faces")).toEqual(FACES.miss);
  });

  it("marks a button as busy until its result has landed", async () => {
    const tile = await at.missingTile();
    const held = at.table.holdWrite(1, toCard);
    await tile.click();
    await held.reached;
    expect(await tile.getAttribute("aria-busy")).toBe("true");
    held.release();
    await at.table.quiet();
    expect(await tile.getAttribute("aria-busy")).toBeNull();
  });

  it("goes on without a frozen GM, who runs nothing late on waking", async () => {
    const { table, gm, p1 } = at;
    const wake = await table.freeze(gm);
    await p1.click(await at.missingTile());
    await p1.click(await at.missingTile());
    expect(await at.xp()).toBe(2);

    await wake();
    await p1.click(await at.missingTile());
    expect([await at.xp(), await gm.cards.count(), await p1.notifications()]).toEqual([3, 3, []]);
  });

  it("lets a second GM take over from a frozen one", async () => {
    const { table, gm, p1 } = at;
    const other = await table.join("gm2");
    await gm.reload();
    const wake = await table.freeze(gm);
    await p1.click(await at.missingTile());
    const writers = new Set<string>();
    table.holdWrite(1, ({ documentName }, user) => documentName === "Actor" && !writers.add(user));
    await p1.click(await at.missingTile());
    await wake();
    expect([await at.xp(), [...writers]]).toEqual([2, [other.userId]]);
    await other.leave();
  });

  it("counts every one of five quick clicks on a stepper", async () => {
    const { table, p1, tony } = at;
    const plus = (await p1.openSheet(tony)).locator('[data-path="system.bucks"] [data-step="1"]');
    table.delay(30);
    await p1.click(plus, { clickCount: 5 });
    expect(await at.bucks()).toEqual([7, 2]);
  });
});
