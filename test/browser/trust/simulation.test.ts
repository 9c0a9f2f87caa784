import { beforeAll, describe, expect, it } from "vitest";
import type { World } from "../../host/shared/protocol.ts";
import { openTable, type Table } from "../support/table.ts";
import { audit } from "./simulation/audit.ts";
import type { Books } from "./simulation/books.ts";
import { complaintsAt, deadEndsAt, simulate } from "./simulation/simulate.ts";
import type { Session } from "./simulation/session.ts";
import { actorsOf, cardsOf, uuidOf } from "./simulation/stored.ts";

describe("a table where everything goes wrong", () => {
  let table: Table;
  let books: Books;
  let session: Session;

  beforeAll(async () => {
    table = await openTable({ generation: 13, lang: "ru" });
  });

  it("loses nothing and does nothing twice", { timeout: 600_000 }, async () => {
    const result = await simulate(table, { seed: 1, actions: 0, calmRounds: 0 });
    ({ books, session } = result);
    expect(result.taken).toBeGreaterThan(60);
    expect([...books.accounts.values()].flatMap(({ entries }) => entries).length).toBeGreaterThan(10);
  });

  it("would have noticed a card that cannot be answered", async () => {
    const gm = session.seat("gm");
    const thug = await table.createActor({ name: "Thug", type: "fateCharacter" });
    const hero = await table.createActor({ name: "Hero", type: "fateCharacter" });
    await session.run(
      gm,
      `await game.system.api.fate.roll(fromUuidSync("${thug}"), { approach: "quick", target: fromUuidSync("${hero}") })`,
    );
    await table.quiet();
    expect(await deadEndsAt(session)).toEqual([]);
    await gm.lastCard.locator("button").evaluateAll((all) => all.forEach((button) => button.remove()));
    expect(await deadEndsAt(session)).toEqual([expect.stringMatching(/^gm: fateRoll .* offers no step/)]);
  });

  it("would have noticed", async () => {
    const gm = table.seats.find(({ user }) => user === "gm")!;
    await gm.page.evaluate(`(async () => {
      const [payer, payee] = await Actor.createDocuments(["Payer", "Payee"].map((name) => ({ name, type: "mafiaCharacter" })));
      await game.system.api.mafia.transfer(payer, payee);
    })()`);
    await table.quiet();

    const spoilt = (spoil: (parts: ReturnType<typeof partsOf>) => void) => {
      const copy = structuredClone({ world: table.host.world, accounts: books.accounts });
      spoil(partsOf(copy.world, copy.accounts));
      return audit(copy.world, copy as unknown as Books).join("\n");
    };
    const partsOf = (world: World, accounts: Books["accounts"]) => {
      const payer = actorsOf(world).find(({ name }) => name === "Payer")!;
      const card = cardsOf(world).findLast(({ type }) => type === "mafiaTransfer")!;
      return { payer, card: card.system, entries: accounts.get(uuidOf(payer))!.entries };
    };
    expect(spoilt(() => undefined)).toBe("");
    expect(spoilt(({ payer }) => (payer.system.bucks = 7))).toMatch("holds 7 bucks, and the ledger says 0");
    expect(spoilt(({ card }) => (card.amount = 2))).toMatch("Payee holds 2 bucks, and the cards say 3");
    expect(spoilt(({ entries }) => entries.push(entries[0]!))).toMatch(/Payer has entry \w+ twice/);
    expect(spoilt(({ card }) => card.trail.receipts.shift())).toMatch("ledger of Payer disagree");
    expect(spoilt(({ card }) => (card.trail.undoneBy = "GM"))).toMatch("is undone, but not for Payer");
    expect(spoilt(({ payer }) => (payer.system.heat = { value: 6 }))).toMatch("heat.value out of bounds");

    await gm.page.evaluate(
      'game.actors.getName("Payer").updateSource({ "system.bucks": 9 }); console.error("Oops")',
    );
    expect(await complaintsAt(table, books)).toEqual(["The clients disagree", "gm: Oops"]);
  });
});
