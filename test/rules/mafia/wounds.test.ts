import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  conditionOf,
  isRescue,
  statAfterTrauma,
  traumaChoices,
  treatmentObstacle,
  woundsAfter,
} from "../../../src/mafia/rules/wounds.ts";

describe("wounds", () => {
  it.each([
    [3, ["unhurt", "light", "bad", "dying"]],
    [4, ["unhurt", "light", "light", "bad", "dying"]],
    [2, ["unhurt", "bad", "dying"]],
    [1, ["unhurt", "dying"]],
  ])("out of %i mean %j", (max, conditions) => {
    expect(conditions.map((_, value) => conditionOf({ value, max }))).toEqual(conditions);
  });

  it("come one per point of damage, and stop at the last", () => {
    expect(woundsAfter({ value: 0, max: 3 }, 2)).toBe(2);
    expect(woundsAfter({ value: 2, max: 3 }, 5)).toBe(3);
  });

  it("stay within their track whatever happens", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 10 }),
        fc.array(fc.integer({ min: -12, max: 12 })),
        (max, changes) => {
          let value = 0;
          return changes.every((change) => {
            value = woundsAfter({ value, max }, change);
            return value >= 0 && value <= max;
          });
        },
      ),
    );
  });
});

describe("treatment", () => {
  it.each([
    [0, "medic", "unhurt"],
    [1, "firstAid", null],
    [1, "rest", null],
    [1, "medic", null],
    [2, "firstAid", "needsMedic"],
    [2, "rest", "needsMedic"],
    [2, "medic", null],
    [3, "firstAid", "needsMedic"],
    [3, "medic", null],
  ] as const)("of %i wounds by %s meets the obstacle %s", (value, treatment, obstacle) => {
    expect(treatmentObstacle({ value, max: 3 }, treatment)).toBe(obstacle);
  });

  it.each([
    [3, -1, true],
    [3, 1, false],
    [3, 0, false],
    [2, -1, false],
  ])("at %i wounds, changed by %i, is a rescue: %s", (value, change, rescue) => {
    expect(isRescue({ value, max: 3 }, change)).toBe(rescue);
  });
});

describe("a trauma", () => {
  it("lowers a stat by 1, and none below −1", () => {
    expect([3, 0, -1].map(statAfterTrauma)).toEqual([2, -1, -1]);
  });

  it("falls on a stat that can still go down, while there is one", () => {
    const floor = { might: -1, finesse: -1, charisma: -1, wits: -1, bureaucracy: -1 };
    expect(traumaChoices({ ...floor, wits: 0 })).toEqual(["wits"]);
    expect(traumaChoices(floor)).toHaveLength(5);
  });
});
