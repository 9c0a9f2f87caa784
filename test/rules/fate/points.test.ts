import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nextEpisodePurse, paysFrom, startingPool, walletAllowance } from "../../../src/fate/rules/points.ts";

const purse = (fatePoints: number, wallet = 0, walletSpent = 0) => ({
  fatePoints,
  refresh: 3,
  wallet,
  walletSpent,
});
const count = fc.nat(12);
const anyPurse = fc.record({ fatePoints: count, refresh: count, wallet: count, walletSpent: fc.nat(3) });

describe("the GM's pool", () => {
  it("starts with a point for each player character", () => {
    expect(startingPool([true, false, true].map((isPlayerCharacter) => ({ isPlayerCharacter })))).toBe(2);
  });
});

describe("paying", () => {
  it.each([
    [purse(1, 5), true, "hand"],
    [purse(0, 5), true, "wallet"],
    [purse(0, 5, 2), true, "wallet"],
    [purse(0, 5, 3), true, null],
    [purse(0, 0), true, null],
    [purse(0, 5), false, null],
  ])("%j, wallet in use %s: %s", (from, walletInUse, source) => {
    expect(paysFrom(from, walletInUse)).toBe(source);
  });

  it("never allows more than the wallet holds, or more than three in an episode", () => {
    fc.assert(
      fc.property(anyPurse, (from) => {
        expect(walletAllowance(from)).toBeLessThanOrEqual(from.wallet);
        expect(walletAllowance(from) + from.walletSpent).toBeLessThanOrEqual(3);
      }),
    );
  });
});

describe("the end of an episode", () => {
  it.each([
    ["a surplus goes to the wallet", purse(5, 1, 3), true, purse(3, 3)],
    ["a shortfall is topped up, free", purse(1, 2), true, purse(3, 2)],
    ["with no wallet, a surplus stays in hand", purse(5), false, purse(5)],
  ])("%s", (_, before, walletInUse, after) => {
    expect(nextEpisodePurse(before, walletInUse)).toEqual(after);
  });

  it("loses no point, and makes only the top-up", () => {
    fc.assert(
      fc.property(anyPurse, fc.boolean(), (before, walletInUse) => {
        const after = nextEpisodePurse(before, walletInUse);
        const made = after.fatePoints + after.wallet - before.fatePoints - before.wallet;
        expect(made).toBe(Math.max(0, before.refresh - before.fatePoints));
      }),
    );
  });
});
