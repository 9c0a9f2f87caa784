import { expect, it } from "vitest";
import * as play from "./clicks.ts";
import {
  answer,
  button,
  describeFamily,
  entry,
  openScreen,
  press,
  recordFavour,
  text,
  visit,
  waitingFor,
} from "./cast.ts";

const weapon = (name: string, power: number) => ({ type: "weapon", name, system: { rating: 0, power } });

describeFamily("A Mafia evening", (family) => {
  it("plays a heist, a shoot-out, a rescue, an arrest, a break-out, a called-in debt and a retirement", async () => {
    const { table, gm, p1, rosa, crew } = family;
    const p2 = await table.join("player2");
    const vito = await table.createActor(
      { name: "Vito", type: "mafiaCharacter", items: [weapon("Revolver", 2)] },
      { owner: "player1" },
    );
    const guard = await table.createActor({
      name: "Bank guard",
      type: "mafiaNpc",
      system: { bucks: 6 },
      items: [weapon("Shotgun", 3)],
      ownership: { default: 1 },
    });
    const [vitos, rosas] = [await visit(p1, vito, "play"), await visit(p2, rosa, "play")];

    // The heist: one slips, and the take goes into the fund.
    const crews = await visit(gm, crew);
    for (const member of [vito, rosa]) await gm.drag(await entry(gm, member), crews.locator(".faf-vault"));
    await press(gm, crews, "Crew.accessOf", { name: "Vito" });
    const screen = await openScreen(gm);
    await press(gm, screen, "Call.title");
    await answer(gm, { illegal: [text(gm, "Mark.illegal")], actors: ["Vito", "Rosa"] });
    const call = await play.latestCard(gm);
    await play.rollWith(p1, button(p1, play.cardAt(p1, call), "FAF.Look.Roll.submit"), "success");
    await play.rollWith(p2, button(p2, play.cardAt(p2, call), "FAF.Look.Roll.submit"), "miss");
    await press(gm, screen, "Transfer.open");
    await answer(gm, { from: guard, to: crew, amount: "6", reason: "The take" });
    await press(gm, screen, "Job.title");
    await answer(gm, { job: "The bank", actors: ["Vito", "Rosa"] });
    expect(await play.booksOf(p2, vito)).toMatchObject({ heat: 0, xp: 1 });
    expect(await play.booksOf(p1, rosa)).toMatchObject({ heat: 1, xp: 3 });
    expect(await p1.read(crew, "system.bucks")).toBe(11);

    // The shoot-out.
    const volley = await play.rollWith(p1, play.rowButton(vitos, "Revolver"), "partial");
    await play.press(p1, play.cardAt(p1, volley), "FAF.Mafia.Fight.Complication.exposed");
    await play.aim(p1, volley, "Bank guard");
    await play.markWounds(gm, volley);
    await play.rollWith(gm, play.rowButton(await visit(gm, guard, "play"), "Shotgun"), "success");
    // The guard is badly hurt, so the GM is asked first.
    await play.submit(gm);
    const blast = await play.latestCard(gm);
    await play.aim(gm, blast, "Rosa");
    await play.markWounds(p2, blast);
    expect(await gm.read(guard, "system.wounds.value")).toBe(2);
    expect(await play.booksOf(gm, rosa)).toMatchObject({ wounds: 3 });
    await p2.click(play.statTile(rosas, "wits"));
    expect(await p2.notifications()).toEqual([text(p2, "Obstacle.dying", { name: "Rosa <b>" })]);

    // The rescue.
    await press(p2, rosas, "Treatment.rescue");
    await play.takeTrauma(p2, rosas, "finesse");
    expect(await gm.read(rosa, "system")).toMatchObject({ wounds: { value: 2 }, stats: { finesse: -1 } });

    // Vito covers the getaway, badly, until the police have him.
    for (let misses = 0; misses < 5; misses++)
      await play.rollWith(p1, play.rowButton(vitos, "Revolver"), "miss");
    expect(await play.booksOf(p2, vito)).toMatchObject({ heat: 5, status: "arrested", xp: 1, advances: 2 });

    // The break-out.
    await play.rollWith(p2, play.statTile(rosas, "bureaucracy"), "success");
    await play.judgeBreakOut(gm, await visit(gm, vito, "play"), "succeeded");
    await p2.click(rosas.locator("[role=tab][data-key=family]"));
    await recordFavour(p2, rosas, "creditor", { other: vito, reason: "The break-out" });
    await play.takeNewName(p1, vitos, "Mr Smith");
    expect(await play.booksOf(gm, vito)).toMatchObject({ heat: 0, status: "active" });

    // The debt follows him into his new name, and is called in.
    await p1.click(vitos.locator("[role=tab][data-key=family]"));
    for (const reason of ["New papers", "A place to hide"])
      await recordFavour(p1, vitos, "debtor", { other: rosa, reason });
    const owed = await play.latestCard(p2);
    expect(await play.textOf(play.cardAt(gm, owed))).toContain(
      text(gm, "Debt.Text.calledIn", { creditor: "Rosa <b>", debtor: "Mr Smith" }),
    );
    await press(p1, vitos, "Crew.draw");
    await answer(p1, { amount: "5", reason: "My share" });
    await p1.click(vitos.locator("[role=tab][data-key=play]"));
    await press(p1, vitos, "Transfer.submit");
    await answer(p1, { to: rosa, amount: "2", reason: "The doctor's bill" });
    await press(p2, play.cardAt(p2, owed), "Debt.Step.done");
    expect(await rosas.innerText()).toContain(text(p2, "Debt.none"));

    // The retirement.
    await press(p1, vitos, "Advance.choose");
    await answer(p1, { kind: [text(p1, "Advance.Kind.retire")] });
    await answer(p1);
    for (const seat of [gm, p1, p2]) {
      expect(await play.booksOf(seat, vito)).toMatchObject({ status: "retired", bucks: 4 });
      expect(await play.booksOf(seat, rosa)).toMatchObject({
        status: "active",
        bucks: 5,
        heat: 1,
        wounds: 2,
      });
      expect(await seat.read(crew, "system.bucks")).toBe(6);
      expect(await waitingFor(seat)).toEqual([]);
      expect(await seat.notifications()).toEqual([]);
    }
  });
});
