/** What an import takes from the world: its compendia and its settings. */
import { describe, expect, it } from "vitest";
import { openTable, PAIRINGS, type Untyped } from "../support/table.ts";
import { fixture } from "./support.ts";

describe.each(PAIRINGS)("on $generation in $lang", (pairing) => {
  const open = async () => (await openTable({ ...pairing, online: ["gm"] })).gm;
  const itemsOf = (actor: Untyped) => actor.toObject().items;

  it("a named playbook supplies the numbers that the post leaves out", async () => {
    const { api } = await open();
    const { actor, warnings } = await api.importCharacter(fixture("cases/playbook-numbers-ru.txt"));
    expect([actor.system.wounds.max, actor.system.bucks, warnings]).toEqual([2, 3, []]);

    const own = await api.importCharacter("Имя: Альберто\nБуклет: адвокат\nМощь +1\nБаксы: 1\nРаны: 1/4");
    expect(own.warnings).toEqual([]);
    expect(own.actor.system).toMatchObject({
      bucks: 1,
      wounds: { value: 1, max: 4 },
      stats: { might: 1, bureaucracy: 2 },
    });
  });

  it("a copied playbook has the moves that it lists", async () => {
    const table = await openTable(pairing);
    const [playbook] = await table.entries("mafia-playbooks");
    const copy = await table.gm.api.exportCharacter(playbook, "text");
    const moves = (await table.entries("mafia-moves")).filter(({ uuid }) =>
      playbook.system.moves.some((move: Untyped) => move.uuid === uuid),
    );
    expect(moves.length).toBeGreaterThan(0);
    for (const { name } of moves) expect(copy).toContain(name);
  });

  it("a playbook, a weapon and a move are found whatever their article or case", async () => {
    const { api } = await open();
    const text = `${fixture("cases/playbook-without-article.txt")}\nWeapons: «кастет»\nMoves: envelope`;
    const { actor, warnings } = await api.importCharacter(text);
    expect(warnings).toEqual([]);
    expect(itemsOf(actor)).toMatchObject([
      { name: "The Driver", system: { moves: { length: 5 } } },
      { name: "Кастет", system: { rating: 1, power: 1 } },
      { name: "The Envelope", system: { roll: "stat" } },
    ]);
  });

  it("a stunt is found in the world", async () => {
    const { api } = await open();
    await api.importCharacter(
      "=== Sea Legs ===\n~ Fate & Family · Stunt ~\nEffect: turns a tie into a success",
    );
    const { actor } = await api.importCharacter("Name: Ida\nSneaky +3\nStunts: sea legs");
    expect(itemsOf(actor)).toMatchObject([{ name: "Sea Legs", system: { effect: "winTie" } }]);
  });

  it.each([
    ["Буклет: Адвоката", "Адвокат"],
    ["Буклет: Звездочёт", "Звездочёт"],
  ])("“%s” gives a warning", async (line, name) => {
    const { api } = await open();
    const { actor, warnings } = await api.importCharacter(
      fixture("cases/playbook-numbers-ru.txt").replace("Буклет: Адвокат", line),
    );
    expect([itemsOf(actor)[0].name, warnings]).toEqual([name, [expect.stringContaining(line.slice(8))]]);
  });

  it("a stunt for two actions is for both, and for no other", async () => {
    const { api } = await open();
    const { actor } = await api.importCharacter(fixture("cases/stunt-two-actions.txt"));
    const stunt = actor.items.find(({ type }: Untyped) => type === "stunt");
    for (const action of ["advantage", "overcome"])
      expect((await api.fate.roll(actor, { stunt, action })).system.roll.stunts).toMatchObject([
        { amount: 2 },
      ]);
    await expect(api.fate.roll(actor, { stunt, action: "attack" })).rejects.toThrow("Grapnel");

    const again = await api.importCharacter(await api.exportCharacter(actor, "bbcode"));
    expect(itemsOf(again.actor).at(-1).system).toMatchObject({
      action: "advantage",
      otherAction: "overcome",
    });
  });

  it("several characters become several actors", async () => {
    const { api } = await open();
    const { actor, actors } = await api.importCharacter(fixture("cases/two-characters.txt"));
    expect([actor, ...actors].map(({ name }) => name)).toEqual(["Ida Brandt", "Ida Brandt", "Olaf Rusk"]);
  });

  it("text for the GM stays out of a public copy", async () => {
    const { api } = await open();
    const { actor } = await api.importCharacter("Имя: Нино\nМощь +2, Сноровка +1\nДля мастера: стукач");
    expect(await api.exportCharacter(actor, "text")).not.toContain("стукач");
    expect(await api.exportCharacter(actor, "text", { secrets: true })).toContain("стукач");
  });

  it("a copy has the table's stress boxes, and a wallet only if the table does", async () => {
    const table = await openTable({ ...pairing, online: ["gm"] });
    await table.setSetting("fateStressBoxes", "2, 4");
    await table.setSetting("fateWallet", false);
    const { api } = table.gm;
    const { actor } = await api.importCharacter(
      "Имя: Ида\nКонцепция: Смотрительница\nХитрый +3\nКошелёк: 7\nСтресс: ☐ ☒",
    );
    const copy = await api.exportCharacter(actor, "text");
    expect(copy).toContain(": ☐ ☒ (= 2, 4)\n");
    expect(copy).not.toContain("7");
    expect((await api.importCharacter(copy)).actor.system.stress).toMatchObject({ box1: false, box2: true });
  });
});
