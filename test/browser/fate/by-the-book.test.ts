/** The book's rules, contests and the card's conveniences, by clicks. Their cases are in test/requests/fate/. */
import { describe, expect, it } from "vitest";
import { aspect, consequence, faces, stunt } from "../../support/fate.ts";
import { PAIRINGS } from "../support/table.ts";
import type { FateClicks } from "./clicks.ts";
import { FateTable } from "./fate-table.ts";
import {
  ask,
  button,
  changeSetting,
  dialogOf,
  fill,
  itemNames,
  openScreen,
  row,
  submit,
  tick,
} from "./windows.ts";

describe.each(PAIRINGS)("Fate on generation $generation", (pairing) => {
  const fate = new FateTable(pairing);
  const { t, points } = fate;

  async function rollOnCard(user: FateClicks, dice: number) {
    await user.seat.queueFaces(faces(dice));
    await user.click(user.button("roll", "forceful").first());
  }

  it("keeps a typed name through an invoke, puts the aspect on the target, and renames it", async () => {
    const { p1, gm, troll, annasSheet } = fate;
    await fate.give(troll, ...["A", "B", "C", "D"].map((letter) => aspect(`Wart ${letter}`)));
    await p1.roll(annasSheet, "forceful");
    await p1.arrange({ target: "Troll" });
    expect(await p1.button("setAction", "attack").getAttribute("aria-pressed")).toBe("true");
    await p1.arrange({ action: "advantage" });
    await p1.card.locator('[name="aspectName"]').pressSequentially("Sand in his eyes");
    await p1.openInvokes();
    await p1.card.getByRole("searchbox").pressSequentially("fog");
    await expect.poll(() => p1.button("invoke").count()).toBe(1);
    await p1.press("invoke");
    await gm.defend("careful");
    await gm.settle();
    expect(await itemNames(gm.seat, troll, "aspect")).toContain("Sand in his eyes");

    await ask(p1.seat, p1.button("rename"), { name: "Blinded" });
    await gm.press("reopen");
    await p1.press("place", "scene");
    await gm.settle();
    expect(await itemNames(gm.seat, fate.scene, "aspect")).toContain("Blinded");
    await p1.roll(annasSheet, "quick");
    expect(await p1.card.locator("header.faf-card__head").textContent()).toMatch(
      new RegExp(`Anna → Troll\\s+${t("Action.advantage")}`),
    );
  });

  it("turns a roll into the defence that was awaited, and keeps what the victim typed for the GM", async () => {
    const { p1, gm, anna, troll, annasSheet } = fate;
    await gm.roll(await gm.seat.openSheet(troll), "forceful", 4);
    await gm.arrange({ target: "Anna" });
    await p1.roll(annasSheet, "quick", -2);
    await p1.press("setAction", "defend");
    const attackOf = ({ seat }: FateClicks) => seat.cards.first();
    await fill(p1.seat, attackOf(p1), { "mild0-name": "Split lip" });
    await gm.click(button(attackOf(gm), "absorb"));
    expect(await itemNames(gm.seat, anna, "consequence")).toEqual(["Split lip"]);
  });

  it("follows the target in the roll dialog, and drops the defence of a deleted token", async () => {
    const { p1, gm, troll, annasSheet } = fate;
    await p1.click(button(annasSheet, "roll", "quick"), { modifiers: ["Shift"] });
    const dialog = dialogOf(p1.seat);
    await fill(p1.seat, dialog, { difficulty: 1, target: troll });
    expect(await dialog.locator('[name="difficulty"]').count()).toBe(0);
    await submit(p1.seat);
    expect(await gm.seat.page.evaluate("game.messages.contents[0].system.toObject()")).toMatchObject({
      action: "attack",
      difficulty: null,
    });

    const token = await gm.seat.placeToken(troll);
    await gm.seat.page.evaluate(`fromUuid("${token}").then((actor) =>
      game.system.api.fate.roll(game.actors.getName("Anna"), { approach: "quick", target: actor })).then(() => null)`);
    await expect.poll(() => gm.button("defend").count()).toBe(6);
    await gm.seat.page.evaluate(`fromUuid("${token}").then(({ token }) => token.delete()).then(() => null)`);
    await expect.poll(() => gm.button("defend").count()).toBe(0);
  });

  it("runs a contest and a challenge, each on one card", async () => {
    const { p1, p2, gm, anna } = fate;
    const screen = await openScreen(gm.seat, fate.scene);
    await gm.click(button(screen, "contest"));
    for (const name of ["Anna", "Troll"]) await tick(gm.seat, name);
    await submit(gm.seat, { title: "The chase" });
    for (const dice of [1, -2, 1]) {
      await rollOnCard(p1, dice);
      if (dice === -2) await p1.invoke("Strong as an ox");
      await rollOnCard(gm, 0);
      await gm.press("score");
      if (dice === -2) await ask(gm.seat, gm.button("twist"), { name: "A market cart" });
    }
    expect(
      await p2.card.getByRole("img", { name: t("Contest.victories", { value: 2, max: 3 }) }).count(),
    ).toBe(1);
    await gm.click(gm.card.getByRole("button", { name: fate.table.t("FAF.Call.rollFor", { name: "Anna" }) }));
    await gm.click(gm.card.getByRole("group", { name: "Anna" }).locator("[data-action=roll]").first());
    expect(await p1.button("roll").count()).toBe(0);
    await gm.press("stop");
    expect([await p2.seat.cards.count(), await points(anna)]).toEqual([1, 2]);

    await ask(gm.seat, button(screen, "contest"), {
      kind: "challenge",
      "tasks.0.task": "Hold the wheel",
      "tasks.0.actor": anna,
      "tasks.1.task": "Bail",
      "tasks.1.difficulty": 4,
    });
    await ask(gm.seat, gm.button("addTasks"), { "tasks.0.task": "Mend the sail" });
    for (const player of [p1, p2, p2]) await rollOnCard(player, 0);
    await gm.press("score");
    expect(await p1.card.locator(".faf-outcome").textContent()).toContain(
      `${t("Outcome.success")}: 2 · ${t("Outcome.failure")}: 1`,
    );
  });

  it("runs a contest against a rival that does not roll, and reopens an exchange", async () => {
    const { p1, gm } = fate;
    await gm.click(button(await openScreen(gm.seat, fate.scene), "contest"));
    await tick(gm.seat, "Anna");
    await submit(gm.seat, {
      "contestants.0.modifier": 1,
      "passive.task": "The fire",
      "passive.difficulty": 3,
    });
    await rollOnCard(p1, 0);
    await gm.press("score");
    expect(await p1.card.textContent()).toContain("Anna 4 · The fire 3");
    await gm.press("reopen");
    await p1.invoke("Strong as an ox");
    await gm.press("score");
    expect(await p1.card.textContent()).toContain("Anna 6 · The fire 3");
  });

  it("answers a waiting attack with a defence typed in the chat", async () => {
    const { p1, p2, annasSheet } = fate;
    await p1.roll(annasSheet, "forceful");
    await p1.arrange({ target: "Boris" });
    await p2.seat.queueFaces(faces(0));
    await p2.seat.say("/fate quick defend");
    expect([await p1.seat.cards.count(), await p1.score()]).toEqual([1, "3:2 success"]);
  });

  it("takes Undo off an earlier card while later play depends on it, and Reopen once the scene ends", async () => {
    const { p1, gm, annasSheet } = fate;
    const first = gm.seat.cards.first();
    const ways = () => first.locator("[data-action=undo], [data-action=reopen]").count();
    await p1.roll(annasSheet, "forceful");
    await p1.arrange({ action: "advantage", difficulty: 2 });
    await p1.type("aspectName", "High ground");
    await p1.settle();
    await p1.roll(annasSheet, "quick");
    await p1.invoke("High ground");
    expect([await ways(), await first.locator(".faf-card-lock").getAttribute("title")]).toEqual([
      0,
      expect.stringContaining("High ground"),
    ]);
    await gm.press("undo");
    expect(await ways()).toBe(2);
    await gm.seat.page.evaluate("game.system.api.fate.endScene().then(() => null)");
    await fate.table.quiet();
    expect(await ways()).toBe(0);
    await gm.press("undo");
    expect(await ways()).toBe(2);
  });

  it("lets the GM answer a call in a player's place", async () => {
    const { gm } = fate;
    await ask(gm.seat, button(await openScreen(gm.seat, fate.scene), "callForRoll"));
    expect(await gm.button("answer").count()).toBe(0);
    await gm.press("panel", fate.boris);
    await gm.press("answer", "quick");
    expect(
      await gm.seat.cards.first().locator("li", { hasText: "Boris" }).locator(".faf-call__total").count(),
    ).toBe(1);
  });

  it("aims an Overcome at a clock, and hides an NPC's stunt from one who can read its sheet", async () => {
    const { p1, gm, troll, annasSheet } = fate;
    await gm.seat.page.evaluate(
      `game.system.api.clocks.create({ name: "The gate", segments: 4 }).then(() => null)`,
    );
    await p1.roll(annasSheet, "forceful");
    await p1.arrange({ aim: t("Card.fillClock", { name: "The gate" }), difficulty: 2 });
    await gm.settle();
    expect(await p1.card.textContent()).toContain(
      t("Effect.clock", { clock: "The gate", by: "+1", value: 1, max: 4 }),
    );

    await gm.seat.update(troll, { "ownership.default": 2 });
    const [club = ""] = await fate.give(troll, stunt("Heavy club"));
    const editor = await gm.seat.openSheet(club);
    await gm.click(button(editor, "toggleEditing"));
    await fill(gm.seat, editor, { "system.hidden": true });
    const seen = row(await p1.seat.openSheet(troll), "Heavy club");
    expect(await seen.count()).toBe(0);
    await gm.click(button(await gm.seat.openSheet(troll), "toggle", "system.hidden"));
    await expect.poll(() => seen.count()).toBe(1);
  });

  it("plays by the book from one setting: help, a player's compel, and a milestone", async () => {
    const { p1, p2, gm, anna, annasSheet } = fate;
    await fate.give(anna, consequence("Limp", "mild"));
    await changeSetting(gm.seat, "fateRules", "book");
    await expect.poll(() => button(annasSheet, "burden").count()).toBe(0);
    await p1.roll(annasSheet, "forceful");
    await p2.press("assist");
    expect(await p1.card.locator(".faf-rung").textContent()).toBe(t("Rung.great"));

    await p1.click(button(annasSheet, "showScene"));
    const fog = row(p1.seat.page.locator("#faf-fate-scene-panel"), "Thick fog");
    await ask(p1.seat, button(fog, "compel"), { complication: "Lost" });
    await gm.click(gm.button("judge", "approve"));
    expect(await points(anna)).toBe(4);

    await p1.seat.closeWindows();
    await ask(gm.seat, button(await openScreen(gm.seat, fate.scene), "grant"), { step: "significant" });
    await ask(p1.seat, button(await p1.seat.openSheet(anna), "advance"), { raise: "quick" });
    expect(await gm.seat.read(anna, "system.approaches.quick")).toBe(3);
  });
});
