import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { obstacleTo } from "../../../src/mafia/rules/standing.ts";
import { STARTING_BUCKS } from "../../../src/mafia/rules/terms.ts";
import {
  balancesAfter,
  mayDrawOnFund,
  needsGM,
  wealthLevel,
  type Purse,
} from "../../../src/mafia/rules/money.ts";

const purse = (kind: Purse["kind"], bucks = 0) => ({ kind, bucks });

describe("bucks", () => {
  it("start at a labourer's level", () => {
    expect(wealthLevel(STARTING_BUCKS)).toBe("labourer");
  });

  it.each([
    [0, "hobo"],
    [1, "labourer"],
    [2, "middleClass"],
    [3, "upperMiddleClass"],
    [4, "wellOff"],
    [5, "luxury"],
    [6, "millionaire"],
    [40, "millionaire"],
  ])("at %i mean %s", (bucks, level) => {
    expect(wealthLevel(bucks)).toBe(level);
  });

  it("at 0 bar a move that needs resources, until one is drawn from a fund", () => {
    const broke = { status: "active", wounds: { value: 0, max: 3 }, bucks: 0 } as const;
    expect(obstacleTo(broke, false)).toBeNull();
    expect(obstacleTo(broke, true)).toBe("broke");
    const drawn = balancesAfter(purse("fund", 9), purse("character", 0), 1);
    expect(obstacleTo({ ...broke, bucks: drawn?.to ?? 0 }, true)).toBeNull();
  });
});

describe("a transfer", () => {
  it.each([
    [3, 1, { from: 2, to: 6 }],
    [3, 3, { from: 0, to: 8 }],
    [3, 4, null],
    [0, 1, null],
    [3, 0, null],
    [3, -1, null],
    [3, 1.5, null],
    [3, NaN, null],
  ])("from a pocket of %i, of %d, to a pocket of 5 leaves %j", (has, amount, after) => {
    expect(balancesAfter(purse("character", has), purse("character", 5), amount)).toEqual(after);
  });

  it.each([
    ["character", "character", false],
    ["character", "fund", false],
    ["fund", "character", false],
    ["fund", "fund", false],
    ["character", "npc", true],
    ["npc", "character", true],
    ["fund", "npc", true],
  ] as const)("from %s to %s needs the GM: %s", (from, to, expected) => {
    expect(needsGM(purse(from), purse(to))).toBe(expected);
  });

  it("never makes, loses or overdraws a buck, however many are tried", () => {
    const pockets = fc.array(fc.nat(8), { minLength: 2, maxLength: 6 });
    const attempts = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.integer({ min: -3, max: 12 })), {
      maxLength: 60,
    });
    const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
    fc.assert(
      fc.property(pockets, attempts, (start, tried) => {
        const bucks = [...start];
        for (const [payer, offset, amount] of tried) {
          const from = payer % bucks.length;
          const to = (from + 1 + (offset % (bucks.length - 1))) % bucks.length;
          const after = balancesAfter(purse("character", bucks[from]), purse("fund", bucks[to]), amount);
          if (after) [bucks[from], bucks[to]] = [after.from, after.to];
          expect(Math.min(...bucks)).toBeGreaterThanOrEqual(0);
        }
        expect(sum(bucks)).toBe(sum(start));
      }),
    );
  });
});

describe("a common fund", () => {
  it.each([
    [true, "active", true],
    [false, "active", false],
    [true, "arrested", false],
    [true, "exiled", false],
    [true, "retired", false],
    [true, "dead", false],
  ] as const)("with access %s, to a member who is %s, is open: %s", (mayDraw, status, open) => {
    expect(mayDrawOnFund({ mayDraw, status })).toBe(open);
  });
});
