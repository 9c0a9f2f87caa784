import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { experienceAfter } from "../../../src/mafia/rules/experience.ts";
import {
  afterBreakOut,
  awaitsBreakOut,
  awaitsNewName,
  heatAfter,
  statusAtHeat,
} from "../../../src/mafia/rules/heat.ts";
import { effect } from "../../../src/mafia/rules/move.ts";
import { favoursRoller, reckon, totalOf } from "../../../src/mafia/rules/reckoning.ts";
import { rebookHeat } from "../../../src/mafia/rules/play.ts";

describe("what a roll brings", () => {
  it.each([
    // band, illegal, safe place, the move's own heat → heat, XP
    ["success", true, false, 0, 0, 0],
    ["partial", true, false, 0, 0, 0],
    ["miss", false, false, 0, 0, 1],
    ["miss", true, false, 0, 1, 2],
    ["miss", true, true, 0, 0, 1],
    ["miss", true, false, 2, 3, 2],
    ["partial", false, false, 2, 2, 1],
    ["partial", false, true, 2, 0, 0],
    ["success", false, true, -1, -1, 0],
  ] as const)(
    "%s, illegal: %s, safe: %s, own heat %i → %i heat, %i XP",
    (band, illegal, safe, own, heat, xp) => {
      const gains = reckon({ band, illegal, safe, effects: [effect("heat", own)] });
      expect([totalOf(gains, "heat"), totalOf(gains, "xp")]).toEqual([heat, xp]);
    },
  );

  it("names the cause of each gain", () => {
    expect(
      reckon({ band: "miss", illegal: true, safe: false, effects: [effect("bucks", -1), effect("debt", 1)] }),
    ).toEqual([
      { track: "xp", amount: 1, cause: "miss" },
      { track: "heat", amount: 1, cause: "illegalMiss" },
      { track: "bucks", amount: -1, cause: "move" },
      { track: "xp", amount: 1, cause: "heat" },
    ]);
  });

  it.each([
    ["illegal", true, false],
    ["illegal", false, true],
    ["safe", true, true],
    ["safe", false, false],
  ] as const)("setting %s to %s favours the roller: %s", (mark, value, favours) => {
    expect(favoursRoller(mark, value)).toBe(favours);
  });
});

describe("XP", () => {
  it.each([
    [3, 0, 1, 4, 0],
    [4, 0, 1, 0, 1],
    [4, 0, 2, 1, 1],
    [4, 1, 7, 1, 3],
    [1, 1, -2, 4, 0],
    [0, 0, -1, 4, -1],
  ])("at %i with %i advances, changed by %i, is %i with %i advances", (xp, advances, change, ...after) => {
    expect(experienceAfter({ xp, advances }, change)).toEqual({ xp: after[0], advances: after[1] });
  });

  it("stays below 5, loses no point, and can be taken back in any order", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(7)), (gains) => {
        const earned = gains.reduce(experienceAfter, { xp: 0, advances: 0 });
        expect([0, 1, 2, 3, 4]).toContain(earned.xp);
        expect(earned.advances * 5 + earned.xp).toBe(gains.reduce((sum, gain) => sum + gain, 0));
        expect(gains.map((gain) => -gain).reduce(experienceAfter, earned)).toEqual({ xp: 0, advances: 0 });
      }),
    );
  });
});

describe("heat", () => {
  it.each([
    [4, 3, 5],
    [1, -2, 0],
    [4, -1, 3],
    [5, -1, 5],
  ])("at %i, changed by %i, is %i", (heat, change, after) => {
    expect(heatAfter(heat, change)).toBe(after);
  });

  it.each([
    // heat now, booked by the card so far, the card's new total → heat, booked
    [3, 0, 1, 4, 1],
    [4, 0, 3, 5, 1],
    [5, 1, 0, 4, 0],
    [5, 0, -1, 5, 0],
    [1, 0, -2, 0, -1],
    [4, -1, -2, 3, -2],
    // Lying low has since removed what the card booked.
    [0, 1, 2, 1, 2],
    [0, 2, 1, 0, 1],
    [0, 1, 0, 0, 0],
  ])("at %i, with a card's %i revised to %i, is %i with %i booked", (now, before, total, heat, booked) => {
    expect(rebookHeat(now, before, total)).toEqual({ heat, booked });
  });

  it("stays within 0 and 5 whatever happens", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -6, max: 6 })), (changes) => {
        expect([0, 1, 2, 3, 4, 5]).toContain(changes.reduce(heatAfter, 0));
      }),
    );
  });

  it.each([
    ["active", 3, 4, "active"],
    ["active", 4, 5, "arrested"],
    ["arrested", 5, 4, "active"],
    ["arrested", 2, 3, "arrested"],
    ["arrested", 2, 1, "arrested"],
    ["dead", 4, 5, "dead"],
    ["gone", 5, 4, "gone"],
  ] as const)("leaves someone %s, going from %i to %i, %s", (status, from, to, after) => {
    expect(statusAtHeat(status, from, to)).toBe(after);
  });
});

describe("an arrest", () => {
  it("allows one attempt at a break-out, however it ends", () => {
    expect(awaitsBreakOut({ status: "arrested", brokenOut: false })).toBe(true);
    expect([true, false].map((succeeded) => awaitsBreakOut(afterBreakOut(succeeded)))).toEqual([
      false,
      false,
    ]);
  });

  it("ends in a new name, or in leaving the game", () => {
    expect(awaitsNewName(afterBreakOut(true))).toBe(true);
    expect(afterBreakOut(false).status).toBe("gone");
  });
});
