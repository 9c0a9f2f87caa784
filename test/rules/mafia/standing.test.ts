import { describe, expect, it } from "vitest";
import {
  contactsToName,
  isFamilyDecision,
  isLeadership,
  RESPECT_STEPS,
  respectObstacle,
  standingAfter,
} from "../../../src/mafia/rules/standing.ts";
import { RANKS } from "../../../src/mafia/rules/terms.ts";

describe("the family's respect", () => {
  it.each([
    [true, "active", "suspect", { respected: false, status: "active" }],
    [true, "arrested", "suspect", { respected: false, status: "arrested" }],
    [false, "active", "restore", { respected: true, status: "active" }],
    [false, "active", "exile", { respected: false, status: "exiled" }],
    [false, "active", "suspect", "alreadySuspect"],
    [true, "active", "restore", "notSuspect"],
    [true, "active", "exile", "notSuspect"],
    [false, "exiled", "restore", "outOfGame"],
    [true, "dead", "suspect", "outOfGame"],
  ] as const)("respected %s and %s: %s gives %j", (respected, status, step, result) => {
    const standing = { respected, status };
    expect(respectObstacle(standing, step) ?? standingAfter(standing, step)).toEqual(result);
  });

  it("is restored, and a suspect exiled, only by the family", () => {
    expect(RESPECT_STEPS.filter(isFamilyDecision)).toEqual(["restore", "exile"]);
  });
});

describe("contacts", () => {
  it("from capo upwards are of the leadership", () => {
    expect(RANKS.filter(isLeadership)).toEqual(["capo", "consigliere", "underboss", "boss"]);
  });

  it.each([
    [[], undefined, 1],
    [["civilian"], undefined, 0],
    [["soldier"], undefined, 0],
    [["boss"], undefined, 1],
    [["civilian"], 3, 2],
    [[], 0, 0],
    [["civilian", "associate"], 1, 0],
  ] as const)("%j, where the playbook gives %s, leave %i to name", (ranks, starting, left) => {
    expect(contactsToName(ranks, starting)).toBe(left);
  });
});
