import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  absorptionObstacle,
  cheapestAbsorption,
  fellsLastMember,
  type Absorption,
  type Capacity,
} from "../../../src/fate/rules/absorption.ts";
import { SEVERITIES, type Severity } from "../../../src/fate/rules/terms.ts";

const track = (...values: number[]) => values.map((value, index) => ({ number: index + 1, value }));
const fresh: Capacity = { boxes: track(1, 2, 3), slots: [...SEVERITIES], oneBoxPerHit: false };

describe("an unhurt character", () => {
  it.each([
    [1, [1], []],
    [3, [3], []],
    [4, [1, 3], []],
    [6, [1, 2, 3], []],
    [7, [2, 3], ["mild"]],
    [9, [2, 3], ["moderate"]],
    [11, [2, 3], ["mild", "moderate"]],
    [13, [2, 3], ["mild", "severe"]],
    [18, [1, 2, 3], ["mild", "moderate", "severe"]],
  ])("absorbs %i most cheaply with boxes %j and slots %j", (damage, boxes, slots) => {
    expect(cheapestAbsorption(fresh, damage)).toEqual({ boxes, slots });
  });

  it("is taken out by a hit larger than all that is left", () => {
    expect(cheapestAbsorption(fresh, 19)).toBeNull();
  });

  it("needs a consequence sooner with one box to a hit", () => {
    expect(cheapestAbsorption({ ...fresh, oneBoxPerHit: true }, 4)).toEqual({ boxes: [2], slots: ["mild"] });
  });

  it.each([
    [{ boxes: [4], slots: [] }, "boxUnavailable"],
    [{ boxes: [2, 2], slots: [] }, "boxUnavailable"],
    [{ boxes: [], slots: ["mild", "mild"] }, "slotUnavailable"],
    [{ boxes: [1, 2], slots: [] }, "notEnoughAbsorbed"],
    [{ boxes: [], slots: ["severe"] }, null],
  ] satisfies [Absorption, unknown][])("offering %j for 4 shifts meets %s", (chosen, obstacle) => {
    expect(absorptionObstacle(fresh, 4, chosen)).toBe(obstacle);
  });
});

it.each([
  [[1, 1, 1], [1, 2], false],
  [[1, 1, 1], [1, 2, 3], true],
  [[], [], false],
])("a mob with %j standing that loses %j is taken out: %s", (members, boxes, isOut) => {
  expect(fellsLastMember({ ...fresh, boxes: track(...members) }, { boxes })).toBe(isOut);
});

describe("for any track and any hit", () => {
  const capacities = fc.record({
    boxes: fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 4 }).map((values) => track(...values)),
    slots: fc.array(fc.constantFrom(...SEVERITIES), { maxLength: 4 }),
    oneBoxPerHit: fc.boolean(),
  });
  const damages = fc.integer({ min: 1, max: 20 });
  const subsets = <T>(items: T[]) =>
    items.reduce<T[][]>((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

  /** Every set of boxes and slots, judged straight from the rulebook. */
  function everyWay(capacity: Capacity, damage: number) {
    return subsets(capacity.boxes).flatMap((boxes) =>
      subsets(capacity.slots).map((slots) => {
        const stress = boxes.reduce((total, { value }) => total + value, 0);
        const count = (severity: Severity) => slots.filter((slot) => slot === severity).length;
        const absorbed = stress + 2 * count("mild") + 4 * count("moderate") + 6 * count("severe");
        return {
          way: { boxes: boxes.map(({ number }) => number), slots: slots.toSorted() },
          legal: absorbed >= damage && !(capacity.oneBoxPerHit && boxes.length > 1),
          cost:
            count("severe") * 1e6 +
            count("moderate") * 1e5 +
            count("mild") * 1e4 +
            stress * 10 +
            boxes.length,
        };
      }),
    );
  }

  it("exactly the legal sets are accepted", () => {
    fc.assert(
      fc.property(capacities, damages, (capacity, damage) =>
        everyWay(capacity, damage).every(
          ({ way, legal }) => (absorptionObstacle(capacity, damage, way) === null) === legal,
        ),
      ),
    );
  });

  it("the cheapest legal set is proposed, and being taken out only when there is none", () => {
    fc.assert(
      fc.property(capacities, damages, (capacity, damage) => {
        const legal = everyWay(capacity, damage).filter((each) => each.legal);
        const least = Math.min(...legal.map(({ cost }) => cost));
        const cheapest = legal.filter(({ cost }) => cost === least).map(({ way }) => way);
        expect(legal.length > 0 ? cheapest : [null]).toContainEqual(cheapestAbsorption(capacity, damage));
      }),
    );
  });
});
