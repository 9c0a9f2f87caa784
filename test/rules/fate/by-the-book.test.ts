/** Where Fate Accelerated as published differs from the forum's rules, and its contests. */
import { describe, expect, it } from "vitest";
import { objectionTo, type Choices, type Milestone } from "../../../src/fate/rules/advancement.ts";
import { leadIn, winnerOf } from "../../../src/fate/rules/contest.ts";
import { refitted } from "../../../src/fate/rules/creation.ts";
import { placementOf, resultOf } from "../../../src/fate/rules/exchange.ts";
import { isRefusable, mayHelp } from "../../../src/fate/rules/invokes.ts";
import { rungOf } from "../../../src/fate/rules/outcome.ts";
import { canCarryOver, recovers } from "../../../src/fate/rules/recovery.ts";
import { RULE_SETS } from "../../../src/fate/rules/rule-sets.ts";
import { exchange, invoke, named, opposed, unopposed } from "./exchanges.ts";

const { forum, book } = RULE_SETS;
const approaches = { careful: 1, flashy: 2, quick: 2, forceful: 3, clever: 1, sneaky: 1 };

it("gives the +0 to a weakest approach that no stunt needs, and takes it back", () => {
  const fitted = refitted(approaches, book.startingApproaches, ["sneaky"]);
  expect(fitted).toEqual({ ...approaches, clever: 0 });
  expect(refitted(fitted, forum.startingApproaches, [])).toEqual(approaches);
});

it.each([
  [-3, null],
  [-2, "terrible"],
  [0, "mediocre"],
  [2, "fair"],
  [5, "superb"],
  [8, "legendary"],
  [9, null],
])("calls %i %s", (result, rung) => expect(rungOf(result)).toBe(rung));

it("lets only the forum refuse a consequence", () => {
  const against = invoke({ sufferer: "Boris" });
  expect([forum, book].map((rules) => isRefusable(opposed("attack", 1), against, rules))).toEqual([
    true,
    false,
  ]);
});

it("adds 1 for each ally who helps, once each, and only by the book", () => {
  const helpers = ["Gleb", "Vera"].map((name) => ({ ...named(name), party: "acting" as const }));
  const helped = unopposed("overcome", 0, { helpers });
  expect(resultOf(helped).total).toBe(2);
  expect(["Anna", "Gleb", "Boris"].map((name) => mayHelp(helped, name, "acting", book))).toEqual([
    false,
    false,
    true,
  ]);
  expect([mayHelp(helped, "Boris", "acting", forum), mayHelp(helped, "Boris", "opposing", book)]).toEqual([
    false,
    false,
  ]);
});

it.each([
  ["mild", 0, [true, true, true]],
  ["moderate", 0, [false, false, false]],
  ["moderate", 1, [false, true, true]],
  ["severe", 0, [false, false, true]],
  ["severe", 3, [false, false, true]],
] as const)(
  "heals a %s consequence of %i episodes with a scene, an episode, a scenario: %j",
  (severity, episodes, heals) => {
    const consequence = { severity, treated: true, age: { scenes: 5, episodes } };
    const endings = ["scene", "episode", "scenario"] as const;
    expect(endings.map((ending) => recovers(consequence, ending, "book"))).toEqual(heals);
    expect(recovers({ ...consequence, treated: false }, "scenario", "book")).toBe(false);
    expect(canCarryOver(consequence, "episode", "book")).toBe(false);
  },
);

it.each<[Milestone, Choices, string | null]>([
  ["minor", { swap: ["careful", "quick"] }, null],
  ["minor", { newStunt: true }, null],
  ["minor", { aspect: { change: "rewrite" } }, null],
  ["minor", { aspect: { change: "add" } }, "exchangeOnly"],
  ["minor", { stunt: {} }, "exchangeOnly"],
  ["minor", { swap: ["careful", "quick"], newStunt: true }, "oneChangeOnly"],
  ["minor", { raise: "quick" }, "aboveStep"],
  ["significant", { stunt: { replacement: true }, raise: "quick" }, null],
  ["significant", { refresh: true }, "aboveStep"],
  ["major", { newStunt: true, raise: "quick", refresh: true, extraStunt: true, concept: true }, null],
])("a %s milestone spent on %j: %s", (milestone, choices, objection) => {
  expect(objectionTo({ approaches, refresh: 3, stunts: 3 }, milestone, choices)).toBe(objection);
});

describe("a contest", () => {
  it.each([
    [[3, 2], { contestant: 0, victories: 1 }],
    [[0, 2, -4], { contestant: 1, victories: 1 }],
    [[-4, null, -1], { contestant: 2, victories: 2 }],
    [[2, 2, 0], null],
    [[1, 1, 2], { contestant: 2, victories: 1 }],
  ])("scores %j as %j", (results, lead) => expect(leadIn(results)).toEqual(lead));

  it("is won by three victories", () => {
    const [narrow, stylish, lost] = [
      [1, 0],
      [3, 0],
      [0, 1],
    ] as const;
    expect([winnerOf([]), winnerOf([narrow, lost, narrow]), winnerOf([narrow, lost, stylish])]).toEqual([
      null,
      null,
      0,
    ]);
  });
});

it("puts a new aspect on the target unless told otherwise, and with no target on the scene", () => {
  const chosen = ["usual", "target", "self", "scene"] as const;
  expect(chosen.map((each) => placementOf(opposed("advantage", 1), each))).toEqual([
    "target",
    "target",
    "self",
    "scene",
  ]);
  expect(chosen.map((each) => placementOf(exchange(), each))).toEqual(["scene", "scene", "self", "scene"]);
});
