import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { Conflict, inverse, overlap, pathSchema, replay, type Change } from "../../../src/requests/change.ts";
import { differences, matches, valueAt, withValueAt, type Source } from "../../../src/lib/objects.ts";

const start = { name: "Mira", system: { points: 3, heat: { value: 1 }, debts: {} } };
const add = (path: string, from: number, to: number): Change => ({ op: "add", path, from, to });

const step = fc.oneof(
  fc.record({
    path: fc.constantFrom("system.points", "system.heat.value"),
    by: fc.integer({ min: -5, max: 5 }),
  }),
  fc.record({
    path: fc.constantFrom("name", "system.debts.a", "system.debts.b"),
    to: fc.constantFrom("x", "y", { count: 2 }, undefined),
  }),
);

function played(steps: ({ path: string; by: number } | { path: string; to: unknown })[]) {
  let state: Source | null = start;
  const changes = steps.map((each): Change => {
    const from = valueAt(state, each.path);
    const change: Change =
      "by" in each ? add(each.path, Number(from), Number(from) + each.by) : { op: "set", from, ...each };
    state = replay(state, change);
    return change;
  });
  return { state: state as Source | null, changes };
}

describe("a change", () => {
  it("is undone by its inverse, also after a trip through JSON", () => {
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        const { state, changes } = played(steps);
        const stored: Change[] = JSON.parse(JSON.stringify(changes));
        expect(stored.map(inverse).reduceRight(replay, state)).toEqual(start);
      }),
    );
  });

  it("takes back only its own difference from a number that has moved on", () => {
    const spent = add("system.points", 3, 2);
    const later = replay(replay(start, spent), add("system.points", 2, 7));
    expect(valueAt(replay(later, inverse(spent)), "system.points")).toBe(8);
  });

  it("will not overwrite a value that someone else has set", () => {
    expect(() => replay(start, { op: "set", path: "name", from: "Vera", to: "Nina" })).toThrow(Conflict);
  });

  it.each([
    ["system.heat", "system.heat.value", true],
    ["system.heat.value", "system.heat.value", true],
    ["system.heat", "system.heater", false],
    ["system.debts.a", "system.debts.b", false],
  ])("on %s overlaps one on %s: %s", (first, second, expected) => {
    expect(overlap(add(first, 0, 1), add(second, 0, 1))).toBe(expected);
  });

  it.each([
    "ownership.default",
    "flags.core.x",
    "system",
    "system.ledger",
    "system.__proto__.x",
    "system.-=bucks",
  ])("cannot name %s", (path) => expect(v.is(pathSchema, path)).toBe(false));
});

describe("stored data", () => {
  it("is rebuilt from its differences", () => {
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        const { state } = played(steps);
        const rebuilt = differences(start, state).reduce<Source>(
          (at, { path, to }) => withValueAt(at, path, to),
          start,
        );
        expect(rebuilt).toEqual(state);
      }),
    );
  });

  it.each([
    ["Mira", " Mira ", true],
    [{ count: 2, disputed: false }, { count: 2 }, true],
    [{ count: 3 }, { count: 2 }, false],
    [[1, 2], [1], false],
  ])("%j matches %j as written: %s", (stored, written, expected) => {
    expect(matches(stored, written)).toBe(expected);
  });
});
