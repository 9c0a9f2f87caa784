import { describe, expect, it } from "vitest";
import type { WriteFilter } from "../../host/server/faults.ts";
import { FateClicks } from "../fate/clicks.ts";
import { FACES, rowButton, textOf } from "../mafia/clicks.ts";
import { callApi } from "../mafia/moves-api.ts";
import { PAIRINGS, type Seat } from "../support/table.ts";
import { sendRaw } from "../support/requests.ts";
import { hasPendingPlan } from "../trust/simulation/stored.ts";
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
    const held = table.holdWrite(1, toActor);
    for (const button of buttons) await button.click();
    await held.reached;
    held.release();
    expect(await at.points()).toEqual([2, 3]);
    expect(await p2.notifications()).toEqual([table.t("FAF.Fate.Refused.aspectUsed", { name: "Boris" })]);
    const panels = [p1, p2].map((seat) => new FateClicks(seat).button("panel").getAttribute("aria-expanded"));
    expect(await Promise.all(panels)).toEqual(["false", "true"]);
  });

  it("leaves no plan in the journal when the write that ends it fails", async () => {
    const { table, p1 } = at;
    await at.annaRolls();
    const invoke = await at.invokeButton(p1, "Strong as an ox");
    table.failWrite(2, ({ documentName }) => documentName === "Setting");
    await p1.click(invoke);
    expect(await at.points()).toEqual([2, 3]);
    expect(hasPendingPlan(table.host.world)).toBe(false);
    expect(table.takeErrors().filter((error) => !error.includes("The server failed to write"))).toEqual([]);
  });

  it("books two rolls at once on one actor, and a repeated or stale request not at all", async () => {
    const { table, p1, gm, tony, vito, anna } = at;
    table.delay(15);
    for (const seat of [p1, gm]) await seat.queueFaces(FACES.miss);
    await Promise.all([p1, gm].map((seat) => callApi(seat, "roll", tony, { stat: "might" })));
    table.delay(0);
    expect(await at.xp()).toBe(2);

    const gift = [{ from: tony, to: vito, amount: 2, reason: "" }, { id: "sameRequest00000" }] as const;
    const first = await sendRaw(p1, "mafia.transfer", ...gift);
    expect(await sendRaw(p1, "mafia.transfer", ...gift)).toEqual(first);
    await at.remove(`ChatMessage.${first.card}`);
    await gm.reload();
    expect(await sendRaw(p1, "mafia.transfer", ...gift)).toMatchObject({ status: "done", repeat: true });
    expect(await at.bucks()).toEqual([0, 4]);

    const card = await at.annaRolls();
    await p1.click(at.undoButton(p1, card));
    const aspect = `${anna}.Item.${await p1.read(anna, "_source.items.0._id")}`;
    const stale = await sendRaw(p1, "fate.invoke", { card, actor: anna, aspect, effect: "bonus" });
    expect(stale.reason?.key).toBe("FAF.Refusal.cardUndone");
    expect(await at.points()).toEqual([3, 3]);
  });

  it("takes everything back when any one write fails", async () => {
    const { table, p1, gm, tony, vito } = at;
    for (const nth of [1, 2, 3, 4]) {
      table.failWrite(nth);
      const answer = await sendRaw(p1, "mafia.transfer", { from: tony, to: vito, amount: 1, reason: "" });
      expect(answer.reason?.key, `write ${nth}`).toBe("FAF.Refusal.writeFailed");
      expect(await at.bucks()).toEqual([2, 2]);
    }
    expect(await at.everywhere(tony, "system.ledger")).toEqual([]);
    expect(await gm.cards.count()).toBe(0);

    const tile = await at.missingTile();
    table.failWrite(1, toCard);
    await p1.click(tile);
    expect(await p1.notifications()).toEqual([at.refusal("writeFailed")]);
    expect(await at.xp()).toBe(0);
    table.takeErrors();
  });

  it("names what was deleted meanwhile, and keeps no cost", async () => {
    const { table, p1, p2, boris, anna } = at;
    const card = await at.annaRolls();
    const aspect = `${boris}.Item.${await p2.read(boris, "_source.items.0._id")}`;
    const help = () => sendRaw(p2, "fate.invoke", { card, actor: boris, aspect, effect: "help" });
    await at.remove(aspect);
    expect((await help()).reason?.key).toBe("FAF.Refusal.itemGone");
    await at.remove(boris);
    expect((await help()).reason?.key).toBe("FAF.Refusal.actorGone");

    const button = await at.invokeButton(p1, "Strong as an ox");
    const held = table.holdWrite(1, toActor);
    await button.click();
    await held.reached;
    await p1.page.evaluate(`fromUuid("${card}").then((found) => found.delete()).then(() => {})`);
    held.release();
    expect(await p1.notifications()).toEqual([at.refusal("cardGone")]);
    expect(await at.everywhere(anna, "system.fatePoints")).toBe(3);
  });

  it("keeps an unlinked token's books apart from its actor's", async () => {
    const { table, gm, p1, tony } = at;
    const thug = await table.createActor({ name: "Thug", type: "mafiaNpc" });
    const [first, second] = [await gm.placeToken(thug), await gm.placeToken(thug)];
    await p1.queueFaces(FACES.success);
    await callApi(p1, "attack", tony, { target: first });
    await gm.click(gm.lastCard.getByRole("button", { name: gm.t("FAF.Mafia.Target.wound") }));
    const wounds = () =>
      Promise.all([first, second, thug].map((each) => at.everywhere(each, "system.wounds.value")));
    expect(await wounds()).toEqual([1, 0, 0]);
    await gm.click(at.undoButton(gm, await at.lastCard()));
    expect(await wounds()).toEqual([0, 0, 0]);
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

  it("lets a player play their own card with no GM, and says when one is needed", async () => {
    const { table, gm, p1, p2, tony } = at;
    const system = { roll: "stat", stat: "might", illegal: true };
    await gm.page.evaluate(
      `fromUuid("${tony}").then((actor) => actor.createEmbeddedDocuments("Item", [${JSON.stringify({ name: "Burgle", type: "move", system })}])).then(() => {})`,
    );
    await gm.leave();
    await at.annaRolls();
    await p1.click(await at.invokeButton(p1, "Strong as an ox"));
    await p2.click(await at.invokeButton(p2, "Loyal friend"));
    expect(await p2.notifications()).toEqual([at.refusal("needsGM")]);
    expect(await at.points()).toEqual([2, 3]);

    const sheet = await p1.openSheet(tony);
    await p1.queueFaces(FACES.miss);
    await p1.click(rowButton(sheet, "Burgle"));
    expect([await at.xp(), await at.everywhere(tony, "system.heat.value")]).toEqual([2, 1]);
    await p1.click(sheet.getByRole("tab", { name: table.t("FAF.Look.History.title") }));
    expect(await textOf(sheet)).toContain(`${table.t("FAF.Mafia.Track.heat")} +1 (0 → 1)`);
    await p1.click(at.undoButton(p1, await at.lastCard()));
    expect([await at.xp(), await at.everywhere(tony, "system.heat.value")]).toEqual([0, 0]);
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
});
