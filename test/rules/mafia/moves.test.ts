import { describe, expect, it } from "vitest";
import { fightWith, leavesExposed } from "../../../src/mafia/rules/fight.ts";
import { appliesTo } from "../../../src/mafia/rules/modifiers.ts";
import {
  aimsAtTarget,
  bandOf,
  effect,
  effectsOf,
  isFullChoice,
  move,
  outcome,
} from "../../../src/mafia/rules/move.ts";
import { obstacleTo } from "../../../src/mafia/rules/standing.ts";
import { followsSpread, parseSpread } from "../../../src/mafia/rules/playbook.ts";
import { STARTING_STATS } from "../../../src/mafia/rules/terms.ts";

describe("a move", () => {
  it.each([
    [-1, "miss"],
    [6, "miss"],
    [7, "partial"],
    [9, "partial"],
    [10, "success"],
    [15, "success"],
  ])("with a total of %i is a %s", (total, band) => {
    expect(bandOf(total)).toBe(band);
  });

  it("on a bare stat is legal and brings nothing of its own", () => {
    expect(move()).toMatchObject({ illegal: false, outcomes: { partial: outcome(), miss: outcome() } });
    expect(aimsAtTarget(move())).toBe(false);
  });

  const options = [1, 2, 3].map((amount) => ({ text: "", effects: [effect("bucks", amount)] }));
  const pickTwo = outcome({ effects: [effect("heat", 1)], picks: 2, options });

  it.each([
    [[0, 2], true],
    [[0], false],
    [[0, 1, 2], false],
    [[1, 1], false],
    [[0, 3], false],
    [[0, -1], false],
  ])("that says to pick two takes %j: %s", (chosen, accepted) => {
    expect(isFullChoice(pickTwo, chosen)).toBe(accepted);
  });

  it("asks for no more picks than it has options", () => {
    expect(isFullChoice({ ...pickTwo, picks: 5 }, [0, 1, 2])).toBe(true);
  });

  it("has the effects of its band and of the options picked", () => {
    expect(effectsOf(pickTwo, [2, 0])).toEqual([effect("heat", 1), effect("bucks", 3), effect("bucks", 1)]);
  });
});

describe("a modifier left for a later roll", () => {
  it.each([
    ["any", false, null, true],
    ["attack", true, null, true],
    ["attack", false, "might", false],
    ["might", true, "might", true],
    ["wits", false, "might", false],
  ] as const)("for %s, on attack: %s with %s, counts: %s", (scope, attack, stat, counts) => {
    expect(appliesTo(scope, { attack, stat })).toBe(counts);
  });
});

describe("a fight", () => {
  const wounds = (amount: number) => [effect("wounds", amount, { subject: "target" })];
  const shot = fightWith({ rating: 1, power: 2 });

  it("adds the weapon's rating, is illegal, and deals the weapon's power", () => {
    expect(shot).toMatchObject({ roll: "flat", modifier: 1, illegal: true });
    expect(effectsOf(shot.outcomes.success, [])).toEqual(wounds(2));
    expect(effectsOf(shot.outcomes.miss, [])).toEqual([]);
  });

  it("with fists adds Might and deals 1", () => {
    expect(fightWith(null)).toMatchObject({ roll: "stat", stat: "might", modifier: 0 });
    expect(effectsOf(fightWith(null).outcomes.success, [])).toEqual(wounds(1));
  });

  it.each([
    [0, true],
    [1, false],
    [2, false],
  ])("on 7–9 deals its damage with choice %i; exposed: %s", (choice, exposed) => {
    expect(isFullChoice(shot.outcomes.partial, [choice])).toBe(true);
    expect(effectsOf(shot.outcomes.partial, [choice])).toEqual(wounds(2));
    expect(leavesExposed([choice])).toBe(exposed);
  });
});

describe("who may make a move", () => {
  it.each([
    ["active", 2, 0, false, null],
    ["active", 0, 1, true, null],
    ["active", 0, 0, true, "broke"],
    ["active", 3, 1, false, "dying"],
    ["arrested", 0, 1, false, "arrested"],
    ["exiled", 0, 1, false, "exiled"],
    ["retired", 0, 1, false, "retired"],
    ["gone", 0, 1, false, "gone"],
    ["dead", 3, 1, false, "dead"],
  ] as const)(
    "%s, %i wounds, %i bucks, needing resources: %s → %s",
    (status, value, bucks, resources, obstacle) => {
      expect(obstacleTo({ status, wounds: { value, max: 3 }, bucks }, resources)).toBe(obstacle);
    },
  );
});

describe("starting stats", () => {
  it("are +2, +1, +1, 0 and −1 in any order", () => {
    const stats = { might: -1, finesse: 1, charisma: 2, wits: 0, bureaucracy: 1 };
    expect(followsSpread(stats, STARTING_STATS)).toBe(true);
    expect(followsSpread({ ...stats, wits: 1 }, STARTING_STATS)).toBe(false);
  });

  it.each([
    ["+3 +1 0 0 −1", [3, 1, 0, 0, -1]],
    ["2, 1, 1, 0", null],
    ["4, 1, 1, 0, -1", null],
    ["", null],
  ])("can be set to %j", (text, spread) => {
    expect(parseSpread(text)).toEqual(spread);
  });
});
