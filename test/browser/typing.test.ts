/** What a person typed or chose is never lost, and the table's clicks disturb no more than they must. */
import { describe, expect, it } from "vitest";
import { faces, stunt } from "../support/fate.ts";
import { FateTable } from "./fate/fate-table.ts";
import { PAIRINGS, type Seat } from "./support/table.ts";

describe.each(PAIRINGS)("a reader's own work on generation $generation", (pairing) => {
  const fate = new FateTable(pairing);
  const run = async (seat: Seat, script: string) => {
    await seat.page.evaluate(`(async () => { const { api } = game.system; ${script} })()`);
    await fate.table.quiet();
  };
  const stored = (path: string) => fate.gm.seat.page.evaluate(`game.messages.contents.at(-1).system.${path}`);
  const attack = (from: string, to: string) =>
    `await api.fate.roll(fromUuidSync("${from}"), { approach: "forceful", target: fromUuidSync("${to}") });`;

  async function advantageOnTroll() {
    await fate.p1.roll(fate.annasSheet, "forceful", 4);
    await fate.p1.arrange({ action: "advantage", target: "Troll" });
    await fate.gm.defend("quick", -2);
    return fate.p1.card.locator("[name=aspectName]");
  }

  it("keeps the text and the caret while another user changes the card, and saves on leaving", async () => {
    const { p1, gm } = fate;
    const { keyboard } = p1.seat.page;
    const name = await advantageOnTroll();
    await name.click();
    await keyboard.type("Sand eyes");
    for (let left = "eyes".length; left > 0; left -= 1) await keyboard.press("ArrowLeft");
    const touch = (text: string) =>
      run(gm.seat, `await game.messages.contents.at(-1).update({ flavor: "${text}" })`);
    await Promise.all([touch("first"), keyboard.type("in her ", { delay: 15 })]);
    await touch("second");
    expect([await name.inputValue(), await stored("aspectName")]).toEqual(["Sand in her eyes", ""]);

    await keyboard.press("Tab");
    await fate.table.quiet();
    expect(await stored("aspectName")).toBe("Sand in her eyes");
  });

  it("lets a name be finished after the GM has settled the roll, or absorbed the hit", async () => {
    const { p1, p2, gm, anna, boris, troll } = fate;
    const typeAcross = async ({ page }: Seat, field: string, step: string, [start, end]: string[]) => {
      await page.locator(`#chat [name="${field}"]`).click();
      await page.keyboard.type(start!);
      await gm.press(step);
      await page.keyboard.type(end!);
      await page.keyboard.press("Enter");
      await fate.table.quiet();
    };
    await advantageOnTroll();
    await typeAcross(p1.seat, "aspectName", "settle", ["Sand in ", "her eyes"]);
    expect(await fate.item(troll, "Sand in her eyes")).toMatchObject({ type: "aspect" });
    expect(await p1.card.locator("input").count()).toBe(0);

    await p1.seat.queueFaces(faces(4));
    await run(p1.seat, attack(anna, boris));
    await p2.defend("quick", -2);
    await typeAcross(p2.seat, "mild0-name", "absorb", ["A split ", "lip"]);
    expect(await fate.item(boris, "A split lip")).toMatchObject({ type: "consequence" });
  });

  it("saves what was typed on Enter, and before a slow click on a button", async () => {
    const { p1, gm } = fate;
    const { keyboard } = p1.seat.page;
    await p1.roll(fate.annasSheet, "forceful", 0);
    const difficulty = p1.card.locator("[name=difficulty]");
    await difficulty.click();
    await keyboard.type("1");
    await run(gm.seat, `await game.messages.contents.at(-1).update({ flavor: "changed" })`);
    await keyboard.type("2");
    await keyboard.press("Enter");
    await fate.table.quiet();
    expect(await stored("difficulty")).toBe(12);

    await difficulty.fill("500");
    await keyboard.press("Enter");
    await fate.table.quiet();
    expect([(await p1.seat.notifications()).length, await difficulty.inputValue()]).toEqual([1, "12"]);

    await difficulty.fill("2");
    await p1.click(p1.button("setAction", "advantage"), { delay: 300 });
    expect([await stored("difficulty"), await stored("action")]).toEqual([2, "advantage"]);
  });

  it("does not keep a reroll armed for the next invoke", async () => {
    const { p1, p2, boris } = fate;
    await run(p1.seat, attack(fate.anna, boris));
    await p2.defend("quick");
    await p2.invoke("Loyal friend", { effect: "reroll", dice: 0 });
    await p2.openInvokes();
    expect(await p2.card.locator("[name^=effect]:checked").getAttribute("value")).toBe("bonus");
  });

  it("keeps a field through the reader's own click, and takes Enter there for the button beside it", async () => {
    const { seat } = fate.p1;
    const outcome = { effects: [{ kind: "debt", amount: 1 }] };
    const move = { name: "Ask", type: "move", system: { roll: "none", outcomes: { success: outcome } } };
    const tony = await fate.table.createActor(
      { name: "Tony", type: "mafiaCharacter", items: [move] },
      { owner: "player1" },
    );
    await run(
      seat,
      `const tony = fromUuidSync("${tony}"); await api.mafia.roll(tony, { move: tony.items.contents[0] })`,
    );
    await seat.click(seat.lastCard.locator("[data-panel=debt]"));
    await seat.lastCard.locator("[name=stranger]").fill("Doyle");
    await seat.click(seat.lastCard.locator("[data-action=flip][data-key=illegal]"));
    await seat.click(seat.lastCard.locator("[data-panel=debt]"));
    await seat.lastCard.locator("[name=stranger]").focus();
    await seat.page.keyboard.press("Enter");
    await fate.table.quiet();
    expect(await stored("debtParty")).toBe("Doyle");
  });

  it("leaves a refused dialog open with its fields and the reason, and closes it once it is done", async () => {
    const { seat } = fate.p1;
    const tony = await fate.table.createActor({ name: "Tony", type: "mafiaCharacter" }, { owner: "player1" });
    await fate.table.createActor({ name: "Vito", type: "mafiaCharacter" }, { owner: "player2" });
    const sheet = await seat.openSheet(tony);
    await seat.click(sheet.locator("[data-action=transfer]").first());
    const dialog = seat.page.locator(".faf-dialog");
    await dialog.locator("[name=reason]").fill("For the car");
    fate.table.failWrite(1);
    await seat.click(dialog.locator("[type=submit]"));
    await expect.poll(() => dialog.locator(".faf-problem").textContent()).toContain("failed to write");
    expect([
      await dialog.locator("[name=reason]").inputValue(),
      await seat.read(tony, "system.bucks"),
    ]).toEqual(["For the car", 1]);

    await dialog.locator("[type=submit]").dblclick();
    await fate.table.quiet();
    expect([await dialog.count(), await seat.read(tony, "system.bucks")]).toEqual([0, 0]);
  });

  it("gives a new stunt the focus, and asks before adding one that the character has", async () => {
    const { seat } = fate.p1;
    const names = async () =>
      (await seat.read<{ name: string; type: string }[]>(fate.anna, "_source.items")).flatMap(
        ({ name, type }) => (type === "stunt" ? name : []),
      );
    const before = await names();
    await seat.click(fate.annasSheet.locator("[data-action=createItem][data-type=stunt]"));
    await seat.page.keyboard.type("Oar dance again");
    await seat.page.keyboard.press("Enter");
    await fate.table.quiet();
    expect(await names()).toEqual([...before, "Oar dance again"]);

    await seat.closeWindows();
    const data = { ...stunt("oar dance again", {}), ownership: { default: 2 } };
    await run(fate.gm.seat, `await Item.create(${JSON.stringify(data)})`);
    await seat.click((await seat.openSheet(fate.anna)).locator("[data-action=findItem][data-type=stunt]"));
    await seat.page.keyboard.type("oar dance");
    await expect.poll(() => seat.page.locator("#faf-picker [data-action=take]").count()).toBe(1);
    for (const [answer, count] of [
      ["[data-action=cancel]", 1],
      ["[type=submit]", 2],
    ] as const) {
      await seat.click(seat.page.locator("#faf-picker [data-action=take]"));
      await seat.click(seat.page.locator(`.faf-dialog ${answer}`));
      expect(await names()).toHaveLength(before.length + count);
    }
  });

  it("tells waiting rows apart, and redraws for an invoke only the cards that it concerns", async () => {
    const { p1, p2, gm, boris, troll } = fate;
    await run(gm.seat, attack(troll, boris).repeat(3));
    const rows = p2.seat.page.locator(".faf-waiting button");
    await expect.poll(async () => new Set(await rows.allTextContents()).size).toBe(3);

    await p1.roll(fate.annasSheet, "forceful", 0);
    await run(
      p2.seat,
      `globalThis.asked = new Set();
      for (const { id, system } of game.messages) {
        const { waitingFor } = system;
        system.waitingFor = () => (asked.add(id), waitingFor.call(system));
      }`,
    );
    await p1.invoke("Strong as an ox");
    await p2.seat.page.waitForTimeout(300);
    expect(
      await p2.seat.page.evaluate(
        "game.messages.contents.slice(-4, -1).filter(({ id }) => asked.has(id)).length",
      ),
    ).toBe(0);
  });
});
