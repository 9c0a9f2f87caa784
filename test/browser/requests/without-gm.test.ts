import { beforeEach, describe, expect, it } from "vitest";
import type { UserName } from "../../host/shared/users.ts";
import { ANNA, BORIS, consequence, sceneWith, TROLL } from "../../support/fate.ts";
import { FateClicks } from "../fate/clicks.ts";
import { aim, booksOf, latestCard, markWounds, rollWith, rowButton, submit } from "../mafia/clicks.ts";
import { createActors } from "../support/actors.ts";
import { Backstage } from "../support/requests.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "../support/table.ts";

describe.each(PAIRINGS)("two players who are never online together, with no GM: %o", (pairing) => {
  let table: Table;
  let gm: Seat;

  beforeEach(async () => {
    table = await openTable(pairing);
    gm = await table.join("gm");
    return () => table.close();
  });

  /** Closes the one page that is open, and opens this user's. */
  async function turnOf(user: UserName) {
    await table.seats[0]!.leave();
    return table.join(user);
  }

  const waiting = (seat: Seat) => seat.page.locator(".faf-waiting [data-card]");

  it("play Fate", async () => {
    const { anna, boris, troll } = await createActors(table, {
      anna: [ANNA, { owner: "player1" }],
      boris: [{ ...BORIS, items: [...BORIS.items, consequence("Limp", "mild")] }, { owner: "player2" }],
      troll: [TROLL],
    });
    await table.createActor(sceneWith(troll));
    const terms = { action: "overcome", approach: "quick", difficulty: 1, reason: "" };
    await new Backstage(table, gm).send("gm2", "fate.callForRoll", { ...terms, actors: [boris] });
    await table.quiet();
    const call = await latestCard(gm);

    let seat = await turnOf("player1");
    let clicks = new FateClicks(seat);
    let sheet = await seat.openSheet(anna);
    await clicks.roll(sheet, "forceful");
    await clicks.arrange({ action: "advantage", difficulty: 2 });
    await clicks.type("aspectName", "Smoke");
    await clicks.settle();
    await clicks.roll(sheet, "forceful", 3);
    await clicks.arrange({ action: "attack", target: "Boris" });
    await clicks.invoke("Limp");

    seat = await turnOf("player2");
    clicks = new FateClicks(seat);
    expect(await waiting(seat).count()).toBe(2);
    await clicks.press("refuseInvoke");
    await clicks.defend("quick");
    await clicks.invoke("Loyal friend");
    expect(await clicks.score()).toBe("6:4 success");
    await clicks.absorb({ boxes: [2] });
    const [first, link] = [seat.cards.nth(-2), seat.lastCard];
    expect(await first.locator(".faf-card").innerText()).toMatch(table.t("FAF.Card.continued"));
    expect(await first.locator(".faf-total").first().isVisible()).toBe(false);
    expect(await link.locator(".faf-card-pointer").isVisible()).toBe(false);

    await seat.click(waiting(seat));
    await seat.queueFaces([0, 0, 0, 0]);
    await seat.click(seat.page.locator('.faf-card-window [data-action="answer"]').first());
    await seat.closeWindows();
    await clicks.invoke("Smoke");
    await clicks.settle();
    expect(await seat.page.locator(`#chat [data-message-id="${call}"] [data-action="answer"]`).count()).toBe(
      0,
    );
    expect(await seat.read(boris, "system.fatePoints")).toBe(1);

    seat = await turnOf("player1");
    clicks = new FateClicks(seat);
    sheet = await seat.openSheet(anna);
    for (const target of ["Troll", "Boris"]) {
      await clicks.roll(sheet, "forceful");
      await clicks.arrange({ action: "attack", target });
    }
    expect(await seat.cards.nth(-2).innerText()).toContain(table.t("FAF.Card.waitsForGM"));

    seat = await turnOf("player2");
    await new FateClicks(seat).press("concede");

    gm = await turnOf("gm");
    const forGM = await waiting(gm).allInnerTexts();
    expect(forGM).toEqual([expect.stringContaining("Troll")]);
    expect(await gm.read(boris, "system")).toMatchObject({
      fatePoints: 3,
      stress: { box2: true },
      status: "conceded",
    });
    expect(await gm.read(anna, "system.fatePoints")).toBe(2);
  });

  it("play Mafia", async () => {
    const cure = {
      roll: "none",
      outcomes: { success: { effects: [{ kind: "wounds", amount: -1, subject: "target" }] } },
    };
    const items = [
      { name: "Revolver", type: "weapon", system: { rating: 1, power: 2 } },
      { name: "Bandage", type: "move", system: cure },
    ];
    const { tony, vito } = await createActors(table, {
      tony: [{ name: "Tony", type: "mafiaCharacter", system: { bucks: 2 }, items }, { owner: "player1" }],
      vito: [{ name: "Vito", type: "mafiaCharacter", system: { bucks: 2 } }, { owner: "player2" }],
    });

    let seat = await turnOf("player1");
    const shot = await rollWith(seat, rowButton(await seat.openSheet(tony), "Revolver"), "success");
    await aim(seat, shot, "Vito");

    seat = await turnOf("player2");
    expect(await waiting(seat).count()).toBe(1);
    await markWounds(seat, shot);
    expect([await waiting(seat).count(), (await booksOf(seat, vito)).wounds]).toEqual([0, 2]);

    seat = await turnOf("player1");
    let sheet = await seat.openSheet(tony);
    await aim(seat, await rollWith(seat, rowButton(sheet, "Bandage"), []), "Vito");

    seat = await turnOf("player2");
    await seat.click(seat.lastCard.locator('[data-action="affectTarget"]'));
    sheet = await seat.openSheet(vito);
    await seat.click(sheet.locator('[data-action="transfer"]').first());
    await new FateClicks(seat).pick("to", "Tony", seat.topWindow);
    await submit(seat);
    expect(await seat.lastCard.innerText()).toContain(table.t("FAF.Card.onItsWay", { names: "Tony" }));
    await seat.click(sheet.locator('[data-action="tab"][data-tab="family"]'));
    await seat.click(sheet.locator('[data-action="recordFavour"]'));
    await new FateClicks(seat).pick("other", "Tony", seat.topWindow);
    await submit(seat);

    gm = await turnOf("gm");
    expect([await booksOf(gm, tony), await booksOf(gm, vito)]).toMatchObject([
      { bucks: 3 },
      { bucks: 1, wounds: 1 },
    ]);
    expect(Object.values(await gm.read<object>(tony, "system.debts"))).toMatchObject([{ count: 1 }]);
    expect(await waiting(gm).count()).toBe(0);
  });
});

it("shows a continued card once: while Dice So Nice rolls, afterwards, and in the log", async () => {
  const table = await openTable({ diceSoNice: true });
  const gm = await table.join("gm");
  const anna = await table.createActor(ANNA, { owner: "player1" });
  const boris = await table.createActor(BORIS, { owner: "player2" });
  await gm.leave();
  const [attacker, defender] = [await table.join("player1"), await table.join("player2")];
  const options = `{ approach: "quick", action: "attack", target: fromUuidSync("${boris}") }`;
  await attacker.page.evaluate(`void game.system.api.fate.roll(fromUuidSync("${anna}"), ${options})`);
  await table.quiet();
  const totals = () =>
    Promise.all([0, 1].map((nth) => attacker.cards.nth(nth).locator(".faf-total:visible").count()));

  await attacker.page.evaluate("host.holdDice()");
  await defender.click(defender.lastCard.locator('[data-action="defend"][data-key="quick"]'));
  expect((await totals())[0]).toBe(1);
  await attacker.page.evaluate("host.landDice()");
  await table.quiet();
  expect(await totals()).toEqual([0, 2]);
  const log = await attacker.page.evaluate<string>('game.system.api.exportLog(null, "text")');
  expect(log.match(/Anna → Boris/g)).toHaveLength(1);
  await table.close();
});
