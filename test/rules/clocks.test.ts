import { expect, it } from "vitest";
import { dialAfter, isFull } from "../../src/table/rules/clocks.ts";

it.each([
  [0, 1, 1, false],
  [3, 1, 4, true],
  [3, 9, 4, true],
  [4, -1, 3, false],
  [1, -9, 0, false],
])("a clock of four at %i, ticked by %i, shows %i", (value, by, shown, full) => {
  const dial = dialAfter({ value, max: 4 }, by);
  expect([dial.value, isFull(dial)]).toEqual([shown, full]);
});
