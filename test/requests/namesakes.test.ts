import { expect, it } from "vitest";
import { openTable, type Untyped } from "../support/table.ts";

async function seatAnna() {
  const table = await openTable();
  const anna = await table.createActor({ name: "Anna", type: "fateCharacter" });
  /** What a card calls its target, and what the waiting list calls them. */
  const namesOf = async (target: Untyped) => {
    const card = await table.gm.api.fate.roll(anna, { approach: "forceful", target });
    return [card.system.target.name, table.gm.waiting().at(-1)?.who];
  };
  return { table, namesOf };
}

it("numbers the tokens of one name, and leaves the first as it was", async () => {
  const { table, namesOf } = await seatAnna();
  const guards = await table.createActor({ name: "Guard", type: "fateNpc" });
  const first = await table.placeToken(guards);
  const second = await table.placeToken(guards);
  const named = await table.placeToken(guards, { name: "Sergeant" });
  expect(await namesOf(first.actor)).toEqual(["Guard", "Guard"]);
  expect(await namesOf(second.actor)).toEqual(["Guard (2)", "Guard (2)"]);
  expect(await namesOf(named.actor)).toEqual(["Sergeant", "Sergeant"]);
});

it("says on which map a token is, if it has a namesake on the active one", async () => {
  const { table, namesOf } = await seatAnna();
  const guards = await table.createActor({ name: "Guard", type: "fateNpc" });
  await table.placeToken(guards);
  const docks = await table.create("Scene", {
    name: "Docks",
    tokens: [{ name: "Guard", actorId: guards.id }],
  });
  expect(await namesOf(docks.tokens.contents[0].actor)).toEqual(["Guard · Docks", "Guard · Docks"]);
  await table.gm.update(docks, { navName: "Pier" });
  expect(await namesOf(docks.tokens.contents[0].actor)).toEqual(["Guard · Pier", "Guard · Pier"]);
});

it("numbers actors of one name until one is renamed", async () => {
  const { table, namesOf } = await seatAnna();
  const first = await table.createActor({ name: "Boris", type: "fateCharacter" });
  const second = await table.createActor({ name: "Boris", type: "fateCharacter" });
  expect(await namesOf(second)).toEqual(["Boris (2)", "Boris (2)"]);
  await table.gm.update(first, { name: "Gleb" });
  expect(await namesOf(second)).toEqual(["Boris", "Boris"]);
});
