import { describe, expect, it } from "vitest";
import {
  checklist,
  parseStartingApproaches,
  startingRefresh,
  type NewCharacter,
} from "../../../src/fate/rules/creation.ts";

const legal: NewCharacter = {
  aspects: ["concept", "trouble", "character"],
  approaches: { careful: 1, flashy: 2, quick: 1, forceful: 3, clever: 2, sneaky: 1 },
  stunts: 3,
  refresh: 3,
};

function unmet(change: Partial<NewCharacter>, array?: number[]) {
  const checks = Object.entries(checklist({ ...legal, ...change }, array));
  return checks.filter(([, met]) => !met).map(([rule]) => rule);
}

describe("aspects", () => {
  it.each<[NewCharacter["aspects"], string[]]>([
    [["concept", "trouble", "character"], []],
    [["concept", "trouble", "character", "character", "character"], []],
    [["concept", "trouble", "character", "character", "character", "character"], ["aspects"]],
    [["concept", "trouble", "boost", "situation"], ["aspects"]],
    [["trouble", "character"], ["concept"]],
    [["concept", "concept", "trouble", "character"], ["concept"]],
    [["concept", "character"], ["trouble"]],
  ])("%j leaves %j unmet", (aspects, expected) => {
    expect(unmet({ aspects })).toEqual(expected);
  });
});

describe("approaches", () => {
  const stock = { ...legal.approaches, sneaky: 0 };

  it("has no +0, unlike stock Fate Accelerated", () => {
    expect(unmet({ approaches: stock })).toEqual(["approaches"]);
  });

  it("goes by the world's own array", () => {
    expect(unmet({ approaches: stock }, [0, 1, 1, 2, 2, 3])).toEqual([]);
  });

  it.each([
    ["+3, +2, +2, +1, +1, +1", [3, 2, 2, 1, 1, 1]],
    ["0 1 1 2 2 3", [3, 2, 2, 1, 1, 0]],
    ["4; 3; 2; 1; 0; −1", [4, 3, 2, 1, 0, -1]],
    ["3, 2, 2, 1, 1", null],
    ["6, 2, 2, 1, 1, 1", null],
    ["3, 2, 2, 1, 1, one", null],
    ["3, 2, 2, 1, 1, 1.5", null],
    ["", null],
  ])("reads the setting %j as %j", (text, expected) => {
    expect(parseStartingApproaches(text)).toEqual(expected);
  });
});

describe("stunts and refresh", () => {
  it.each([
    [0, 3],
    [3, 3],
    [4, 2],
    [5, 1],
  ])("%i stunts leave a refresh of %i", (stunts, refresh) => {
    expect(startingRefresh(stunts)).toBe(refresh);
    expect(unmet({ stunts, refresh })).toEqual([]);
  });

  it("notices a fourth stunt that has not been paid for", () => {
    expect(unmet({ stunts: 4 })).toEqual(["refresh"]);
  });

  it("does not let refresh be spent below 1", () => {
    expect(unmet({ stunts: 6, refresh: 0 })).toEqual(["stunts", "refresh"]);
  });
});
