import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSameReference, type Reference } from "../../../src/lib/reference.ts";
import { keeperRole, tallyAfter, weightOf } from "../../../src/mafia/rules/debts.ts";

const tally = (count: number, favours = 0) => ({ count, favours });
const named = (name: string) => ({ uuid: null, name });

describe("a debt", () => {
  it.each([
    ["a first favour is one debt", tally(0), 1, tally(1)],
    ["a second is two", tally(1), 1, tally(2)],
    ["the third resets the count and leaves a favour owed", tally(2), 1, tally(0, 1)],
    ["counting goes on while a favour is owed", tally(0, 1), 1, tally(1, 1)],
    ["a second favour can be owed", tally(2, 1), 1, tally(0, 2)],
    ["two debts at once carry over", tally(2), 2, tally(1, 1)],
    ["doing the favour makes no new debt", tally(1, 1), -3, tally(1)],
    ["striking off the third debt takes the favour back", tally(0, 1), -1, tally(2)],
    ["nobody owes less than nothing", tally(1), -2, tally(0)],
  ])("%s", (_rule, before, change, after) => {
    expect(tallyAfter(before, change)).toEqual(after);
  });

  it("never shows three, and loses none", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 4 })), (debts) => {
        const after = debts.reduce(tallyAfter, tally(0));
        expect(after.count).toBeLessThan(3);
        expect(weightOf(after)).toBe(debts.reduce((sum, each) => sum + each, 0));
      }),
    );
  });

  it("struck off leaves the count as it was before", () => {
    fc.assert(
      fc.property(fc.nat(2), fc.nat(3), fc.nat(7), (count, favours, debts) => {
        expect(tallyAfter(tallyAfter(tally(count, favours), debts), -debts)).toEqual(tally(count, favours));
      }),
    );
  });
});

describe("a party to a debt", () => {
  it.each<[string, Reference, Reference, boolean]>([
    ["an actor who was renamed", { uuid: "Actor.a", name: "Tony" }, { uuid: "Actor.a", name: "Sal" }, true],
    ["two actors of one name", { uuid: "Actor.a", name: "Tony" }, { uuid: "Actor.b", name: "Tony" }, false],
    ["an actor and a bare name", { uuid: "Actor.a", name: "Tony" }, named("Tony"), false],
    ["a name typed another way", named("Весёлый  Джо"), named(" веселый джо"), true],
    ["two names", named("Joe"), named("Moe"), false],
  ])("%s", (_case, first, second, same) => {
    expect(isSameReference(first, second)).toBe(same);
  });

  it.each([
    ["player", "player", "creditor"],
    ["player", "npc", "creditor"],
    ["npc", "player", "debtor"],
    ["npc", "npc", null],
  ])("as creditor %s and debtor %s leaves the record with: %s", (creditor, debtor, keeper) => {
    const pair = { creditor: named(creditor), debtor: named(debtor) };
    expect(keeperRole(pair, ({ name }) => name === "player")).toBe(keeper);
  });
});
