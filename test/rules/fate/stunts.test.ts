import { describe, expect, it } from "vitest";
import { choicesFor, idOf, type Circumstances } from "../../../src/fate/rules/choices.ts";
import type { Exchange, Party } from "../../../src/fate/rules/exchange.ts";
import { fits, missingLimits, usesLeft, type KnownStunt } from "../../../src/fate/rules/stunts.ts";
import { circumstances, named, opposed, settle, stunt, thrown, unopposed } from "./exchanges.ts";

/** What lands when the party picks its stunt, or null if the stunt is not offered. */
function withStunt(party: Party, known: KnownStunt, played: Exchange, parts: Partial<Circumstances> = {}) {
  const around = circumstances({ stunts: { acting: [], opposing: [], [party]: [known] }, ...parts });
  expect(settle(played, {}, around), "a stunt is never applied unasked").toEqual(settle(played));
  if (!choicesFor(played, party, around).map(idOf).includes(known.uuid)) return null;
  return settle(played, { [party]: known.uuid }, around);
}

describe("a bonus", () => {
  it("fits only its approach and its action", () => {
    const leader = stunt("bonus", { approach: "flashy", action: "advantage" });
    expect(fits(leader, "flashy", "advantage")).toBe(true);
    expect(fits(leader, "clever", "advantage")).toBe(false);
    expect(fits(leader, "flashy", "attack")).toBe(false);
  });

  it("that names neither fits any roll", () => {
    expect(fits(stunt("bonus"), "good", "defend")).toBe(true);
  });
});

it("only a declaration runs out", () => {
  expect(usesLeft(stunt("fact", { uses: { spent: 1, max: 3 } }))).toBe(2);
  expect(usesLeft(stunt("fact", { uses: { spent: 3, max: 2 } }))).toBe(0);
  expect(usesLeft(stunt("bonus"))).toBeNull();
});

describe("a consequence in place of damage", () => {
  const berserker = stunt("wound", { approach: "forceful" });

  it.each([1, 4])("replaces %i shifts, and brings no boost", (shifts) => {
    expect(withStunt("acting", berserker, opposed("attack", shifts))).toEqual([
      "acting stunt",
      "opposing consequence mild",
    ]);
  });

  it("needs a successful attack with the approach, and a free slot", () => {
    const quick = { roll: thrown({ approach: "quick" }) };
    expect(withStunt("acting", berserker, opposed("attack", 0))).toBeNull();
    expect(withStunt("acting", berserker, opposed("overcome", 1))).toBeNull();
    expect(withStunt("acting", berserker, opposed("attack", 1, quick))).toBeNull();
    expect(withStunt("acting", berserker, opposed("attack", 1), { targetSlots: ["severe"] })).toBeNull();
  });
});

describe("cancelling an attack", () => {
  const illusionist = stunt("cancelAttack");

  it("leaves the attacker with nothing", () => {
    const played = opposed("attack", 6, { roll: thrown({ burden: named("Limp") }) });
    const around = circumstances({ stunts: { acting: [], opposing: [illusionist] } });
    expect(settle(played, { acting: "boostInstead", opposing: illusionist.uuid }, around)).toEqual([
      "opposing stunt",
    ]);
  });

  it("needs a successful attack and a use left, but no defence", () => {
    expect(
      withStunt("opposing", illusionist, unopposed("attack", 1, { target: named("Boris") })),
    ).not.toBeNull();
    expect(withStunt("opposing", illusionist, opposed("attack", 0))).toBeNull();
    expect(withStunt("opposing", illusionist, opposed("overcome", 2))).toBeNull();
    expect(
      withStunt("opposing", { ...illusionist, uses: { spent: 1, max: 1 } }, opposed("attack", 2)),
    ).toBeNull();
  });
});

it("a counter trades the boost of a defence with style for damage to the attacker", () => {
  expect(withStunt("opposing", stunt("counter"), opposed("attack", -3))).toEqual([
    "opposing stunt",
    "acting damage 2",
  ]);
  expect(withStunt("opposing", stunt("counter"), opposed("attack", -2))).toBeNull();
  expect(withStunt("opposing", stunt("counter"), opposed("advantage", -3))).toBeNull();
});

describe("healing", () => {
  it.each([
    ["severe", ["moderate"], 3, true],
    ["severe", ["mild"], 3, false],
    ["moderate", ["mild"], 3, true],
    ["mild", [], 3, true],
    ["mild", [], 2, false],
  ] as const)(
    "a %s consequence, with %j free and %i shifts, is offered: %s",
    (severity, free, shifts, offered) => {
      const patient = { severity, freeSlots: [...free] };
      expect(withStunt("acting", stunt("heal"), unopposed("overcome", shifts), { patient })).toEqual(
        offered ? ["acting stunt", "healed", "acting boost"] : null,
      );
    },
  );

  it("needs a consequence to aim at", () => {
    expect(withStunt("acting", stunt("heal"), unopposed("overcome", 3))).toBeNull();
  });
});

it("winning ties turns a tie into the least success, for whoever has it", () => {
  expect(withStunt("acting", stunt("winTie"), opposed("attack", 0))).toEqual([
    "acting stunt",
    "opposing damage 1",
  ]);
  expect(withStunt("opposing", stunt("winTie"), opposed("attack", 0))).toEqual(["opposing stunt"]);
  expect(withStunt("acting", stunt("winTie"), opposed("attack", -1))).toBeNull();
});

it("an extra invoke comes only with an advantage gained", () => {
  const planner = stunt("extraInvoke");
  expect(withStunt("acting", planner, unopposed("advantage", 3))).toEqual([
    "acting stunt",
    "acting advantage 3",
  ]);
  expect(withStunt("acting", planner, unopposed("advantage", 0))).toBeNull();
});

it("a trap master may say that a new aspect is one of their traps", () => {
  const master = stunt("defendTraps");
  expect(withStunt("acting", master, unopposed("advantage", 1))).toEqual(["acting stunt", "acting trap 1"]);
  expect(withStunt("acting", master, unopposed("advantage", 1, { intent: "use" }))).toBeNull();
});

it.each([
  ["bonus", null, null, "", ["approach", "action", "circumstance"]],
  ["bonus", "quick", null, "at night", ["action"]],
  ["bonus", "quick", "attack", "at night", []],
  ["fact", null, null, "", []],
] as const)(
  "finds what a %s for %s and %s, %j, is not limited by",
  (effect, approach, action, circumstance, missing) => {
    expect(missingLimits({ ...stunt(effect), approach, action, circumstance })).toEqual(missing);
  },
);
