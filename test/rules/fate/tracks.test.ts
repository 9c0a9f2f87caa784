import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SEVERITIES, SEVERITY_SHIFTS, type Severity } from "../../../src/fate/rules/terms.ts";
import { fillSlots, npcBoxes, parseStressBoxes } from "../../../src/fate/rules/tracks.ts";

describe("stress boxes", () => {
  it.each([
    ["1, 2, 3", [1, 2, 3]],
    ["1 1 1 1", [1, 1, 1, 1]],
    ["1, 0", null],
    ["three", null],
    ["1 ".repeat(13), null],
  ])("reads the setting %j as %j", (text, expected) => {
    expect(parseStressBoxes(text)).toEqual(expected);
  });

  it.each([
    [0, false, []],
    [2, false, [1, 2]],
    [5, false, [1, 2, 3, 4, 5]],
    [4, true, [1, 1, 1, 1]],
  ])("gives an NPC with %i boxes (a mob: %s) %j", (boxes, mob, expected) => {
    expect(npcBoxes({ boxes, mob }, [1, 2, 3])).toEqual(expected);
  });
});

describe("consequence slots", () => {
  const seated = (consequences: Severity[]) =>
    fillSlots({ mild: 1, moderate: 1, severe: 1 }, consequences, (severity) => severity).map(
      (slot) => slot.consequence,
    );

  it.each<[Severity[], (Severity | null)[]]>([
    [[], [null, null, null]],
    [
      ["severe", "mild"],
      ["mild", null, "severe"],
    ],
    [["moderate"], [null, "moderate", null]],
    [
      ["moderate", "moderate"],
      [null, "moderate", "moderate"],
    ],
    [
      ["mild", "mild", "moderate"],
      ["mild", "moderate", "mild"],
    ],
    [
      ["severe", "severe"],
      [null, null, "severe"],
    ],
  ])("seats %j as %j", (consequences, expected) => {
    expect(seated(consequences)).toEqual(expected);
  });

  it("seats nobody twice or in too light a slot, and leaves out only those that fit nowhere", () => {
    const counts = fc.record({ mild: fc.nat(3), moderate: fc.nat(3), severe: fc.nat(3) });
    const taken = fc.array(fc.constantFrom(...SEVERITIES).map((severity) => ({ severity })));
    fc.assert(
      fc.property(counts, taken, (slotCounts, generated) => {
        const consequences = generated.map((consequence) => ({ ...consequence }));
        const slots = fillSlots(slotCounts, consequences, ({ severity }) => severity);
        for (const consequence of consequences) {
          const fitting = slots.filter((slot) => slot.shifts >= SEVERITY_SHIFTS[consequence.severity]);
          const own = slots.filter((slot) => slot.consequence === consequence);
          expect(fitting).toEqual(expect.arrayContaining(own));
          expect(own.length).toBeLessThanOrEqual(1);
          if (own.length === 0) expect(fitting.filter((slot) => !slot.consequence)).toEqual([]);
        }
      }),
    );
  });
});
