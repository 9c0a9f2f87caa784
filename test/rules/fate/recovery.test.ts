import { describe, expect, it } from "vitest";
import { aged, canCarryOver, recovers, type Ending } from "../../../src/fate/rules/recovery.ts";
import { SEVERITIES, type Severity } from "../../../src/fate/rules/terms.ts";

/** At which ending, counted from 1, a consequence goes if it is treated just before ending number `treatedAt`. */
function goesAt(severity: Severity, endings: Ending[], treatedAt = 1) {
  let age = { scenes: 0, episodes: 0 };
  for (const [index, ending] of endings.entries()) {
    if (recovers({ severity, age, treated: index + 1 >= treatedAt }, ending, "forum")) return index + 1;
    age = aged(age, ending);
  }
  return null;
}

describe("recovery", () => {
  it.each<[Severity, Ending[], number | null]>([
    ["mild", ["scene"], 1],
    ["mild", ["episode"], 1],
    ["moderate", ["scene", "scene"], 2],
    ["moderate", ["episode", "scene"], 2],
    ["severe", ["scene", "scene", "scene"], null],
    ["severe", ["scene", "episode"], 2],
    ["severe", ["episode"], 1],
  ])("a treated %s consequence, over %j, goes at ending %s", (severity, endings, expected) => {
    expect(goesAt(severity, endings)).toBe(expected);
  });

  it.each(SEVERITIES)("an untreated %s consequence stays, and goes once it is treated", (severity) => {
    expect(goesAt(severity, ["scene", "episode", "scene", "scene"], 4)).toBe(4);
  });
});

describe("carrying over", () => {
  it.each<[Severity, Ending, boolean]>([
    ["severe", "episode", true],
    ["severe", "scene", false],
    ["moderate", "episode", false],
  ])("a %s consequence at the end of a %s: %s", (severity, ending, expected) => {
    expect(canCarryOver({ severity }, ending, "forum")).toBe(expected);
  });
});
