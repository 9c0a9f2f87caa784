import { describe, expect, it } from "vitest";
import { choicesFor } from "../../../src/fate/rules/choices.ts";
import { awaitsDefence, resultOf, settlerOf } from "../../../src/fate/rules/exchange.ts";
import { outcomeOf } from "../../../src/fate/rules/outcome.ts";
import { circumstances, exchange, named, opposed, settle, thrown, unopposed } from "./exchanges.ts";

describe("a roll", () => {
  const roll = thrown({
    faces: [1, 1, 0, -1],
    rating: 3,
    modifier: -1,
    stunts: [{ ...named("Leader"), amount: 2 }],
  });

  it("adds the dice, the approach, the modifier and the stunts", () => {
    expect(resultOf(exchange({ roll }))).toEqual({ total: 5, opposition: null, shifts: null, outcome: null });
  });

  it("is measured against a difficulty", () => {
    expect(resultOf(exchange({ roll, difficulty: 4 }))).toMatchObject({ shifts: 1, outcome: "success" });
  });

  it("is measured against the defence, once there is one", () => {
    const defended = exchange({
      roll,
      difficulty: 0,
      target: named("Boris"),
      defence: thrown({ rating: 6 }),
    });
    expect(resultOf(defended)).toEqual({ total: 5, opposition: 6, shifts: -1, outcome: "failure" });
  });

  it("waits for its target, unless a difficulty stands in for the defence", () => {
    expect(awaitsDefence(exchange({ target: named("Boris") }))).toBe(true);
    expect(awaitsDefence(exchange({ target: named("Boris"), difficulty: 0 }))).toBe(false);
  });

  it("is settled by the defender if opposed, and otherwise by the roller", () => {
    expect(settlerOf(opposed("attack", 1)).name).toBe("Boris");
    expect(settlerOf(unopposed("attack", 1)).name).toBe("Anna");
  });

  it.each([
    [-4, "failure"],
    [-1, "failure"],
    [0, "tie"],
    [1, "success"],
    [2, "success"],
    [3, "style"],
    [9, "style"],
  ])("with %i shifts is a %s", (shifts, outcome) => {
    expect(outcomeOf(shifts)).toBe(outcome);
  });
});

describe("the outcome table", () => {
  // Each cell lists what the roller may choose, the default first, and what then lands.
  it.each([
    ["advantage", "create", -1, { nothing: [], backfire: ["opposing advantage 1"] }],
    ["advantage", "create", 0, { usual: ["acting boost"] }],
    ["advantage", "create", 2, { usual: ["acting advantage 1"] }],
    ["advantage", "create", 3, { usual: ["acting advantage 2"] }],
    ["advantage", "discover", -1, { nothing: [], backfire: ["opposing advantage 1"] }],
    ["advantage", "discover", 0, { usual: ["acting advantage 1"] }],
    ["advantage", "discover", 1, { usual: ["acting advantage 1"] }],
    ["advantage", "discover", 3, { usual: ["acting advantage 2"] }],
    ["advantage", "use", -1, { usual: [] }],
    ["advantage", "use", 0, { usual: ["acting advantage 1"] }],
    ["advantage", "use", 1, { usual: ["acting advantage 1"] }],
    ["advantage", "use", 3, { usual: ["acting advantage 2"] }],
    ["overcome", "create", -1, { fail: [], greatCost: ["passed"] }],
    ["overcome", "create", 0, { smallCost: ["passed"], partial: [] }],
    ["overcome", "create", 1, { usual: ["passed"] }],
    ["overcome", "create", 3, { usual: ["passed", "acting boost"] }],
    ["attack", "create", -1, { usual: [] }],
    ["attack", "create", 0, { usual: ["acting boost"] }],
    ["attack", "create", 2, { usual: ["opposing damage 2"] }],
    [
      "attack",
      "create",
      3,
      { fullDamage: ["opposing damage 3"], boostInstead: ["opposing damage 2", "acting boost"] },
    ],
    ["defend", "create", -1, { usual: [] }],
    ["defend", "create", 0, { usual: [] }],
    ["defend", "create", 2, { usual: [] }],
    ["defend", "create", 3, { usual: ["acting boost"] }],
  ] as const)("%s (%s) with %i shifts", (action, intent, shifts, cell) => {
    const plays = action === "defend" ? [unopposed] : [unopposed, opposed];
    for (const played of plays.map((play) => play(action, shifts, { intent }))) {
      expect(choicesFor(played, "acting", circumstances())).toEqual(Object.keys(cell));
      expect(settle(played)).toEqual(Object.values(cell)[0]);
      for (const [acting, lands] of Object.entries(cell)) expect(settle(played, { acting })).toEqual(lands);
    }
  });

  it.each(["advantage", "overcome", "attack"] as const)(
    "a defence with style against %s earns a boost",
    (action) => {
      expect(settle(opposed(action, -3))).toEqual(["opposing boost"]);
      expect(settle(opposed(action, -2))).toEqual([]);
    },
  );

  it("gives a difficulty no boost", () => {
    expect(settle(unopposed("attack", -5))).toEqual([]);
  });

  it("forgets a choice that the outcome no longer offers", () => {
    expect(settle(opposed("attack", 1), { acting: "boostInstead" })).toEqual(["opposing damage 1"]);
  });
});
