import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { advanced, objectionTo, partsOf, type Choices } from "../../../src/fate/rules/advancement.ts";
import { paidStunts } from "../../../src/fate/rules/creation.ts";
import { APPROACHES } from "../../../src/fate/rules/terms.ts";

const approaches = { careful: 1, flashy: 2, quick: 1, forceful: 5, clever: 2, sneaky: 1 };
const hero = (stunts: number, refresh: number) => ({ approaches, stunts, refresh });

describe("the ladder", () => {
  it.each([
    [1, ["swap", "aspect", "stunt"]],
    [2, ["swap", "aspect", "stunt", "newStunt"]],
    [3, ["swap", "aspect", "stunt", "newStunt", "refresh", "extraStunt"]],
    [4, ["swap", "aspect", "stunt", "newStunt", "refresh", "extraStunt", "raise"]],
    [5, ["swap", "aspect", "stunt", "newStunt", "refresh", "extraStunt", "raise", "concept"]],
  ])("step %i gives %j", (step, parts) => {
    expect(partsOf(step)).toEqual(parts);
  });

  it.each<[string, number, number, Choices, number]>([
    ["a third stunt is free", 2, 3, { newStunt: true }, 3],
    ["a fourth costs 1", 3, 3, { newStunt: true }, 2],
    ["removing a paid stunt returns 1", 4, 2, { stunt: {} }, 3],
    ["removing a free one returns nothing", 3, 3, { stunt: {} }, 3],
    ["replacing one changes nothing", 4, 2, { stunt: { replacement: true } }, 2],
    ["step 3 adds 1", 3, 3, { refresh: true }, 4],
    ["which may be spent at once", 5, 1, { refresh: true, extraStunt: true }, 1],
  ])("refresh: %s", (_, stunts, refresh, choices, expected) => {
    expect(objectionTo(hero(stunts, refresh), 3, choices)).toBeNull();
    expect(advanced(hero(stunts, refresh), choices).refresh).toBe(expected);
  });

  it("swaps before it raises", () => {
    const after = advanced(hero(3, 3), { swap: ["forceful", "quick"], raise: "forceful" });
    expect(after.approaches).toEqual({ ...approaches, forceful: 2, quick: 5 });
  });

  it.each<[number, Choices, string | null]>([
    [1, {}, null],
    [1, { newStunt: true }, "aboveStep"],
    [4, { concept: "Queen of thieves" }, "aboveStep"],
    [1, { swap: ["quick", "quick"] }, "sameApproach"],
    [4, { raise: "forceful" }, "approachAtMost"],
    [4, { swap: ["forceful", "quick"], raise: "quick" }, "approachAtMost"],
    [3, { extraStunt: true }, "extraStuntUnpaid"],
    [2, { newStunt: true }, "refreshTooLow"],
    [2, { newStunt: true, stunt: {} }, null],
    [3, { newStunt: true, refresh: true, extraStunt: true }, "refreshTooLow"],
  ])("with five stunts, step %i spent on %j meets %s", (step, choices, objection) => {
    expect(objectionTo(hero(5, 1), step, choices)).toBe(objection);
  });

  it("keeps every allowed advancement within the limits of approaches and refresh", () => {
    const approach = fc.constantFrom(...APPROACHES);
    const anyChoices = fc.record(
      {
        swap: fc.tuple(approach, approach),
        stunt: fc.record({ replacement: fc.boolean() }),
        newStunt: fc.boolean(),
        refresh: fc.boolean(),
        extraStunt: fc.boolean(),
        raise: approach,
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 5 }), anyChoices, (stunts, choices) => {
        const before = hero(stunts, 3 - paidStunts(stunts));
        fc.pre(objectionTo(before, 5, choices) === null);
        const after = advanced(before, choices);
        expect(after.refresh).toBeGreaterThanOrEqual(1);
        expect(after.refresh + paidStunts(after.stunts)).toBe(choices.refresh ? 4 : 3);
        expect(Math.max(...Object.values(after.approaches))).toBeLessThanOrEqual(5);
      }),
    );
  });
});
