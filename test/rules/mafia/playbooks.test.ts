import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  experienceAfter,
  improvableStats,
  mayRetire,
  untakenMoves,
} from "../../../src/mafia/rules/experience.ts";
import { numbersAfter, PLAYBOOK_PARTS } from "../../../src/mafia/rules/playbook.ts";
import { STATS } from "../../../src/mafia/rules/terms.ts";
import { byTerm } from "../../../src/lib/objects.ts";
import { conditionOf } from "../../../src/mafia/rules/wounds.ts";

const none = byTerm(STATS, () => 0);
const numbers = { stats: { ...none, wits: 1 }, bucks: 4, wounds: { value: 0, max: 3 } };
const character = { ...numbers, traumas: none };
const enforcer = {
  stats: { might: 2, finesse: 1, charisma: -1, wits: null, bureaucracy: 0 },
  bucks: 2,
  wounds: 4,
};

describe("an advance", () => {
  it("comes with the fifth XP, which a job can bring", () => {
    expect(experienceAfter({ xp: 3, advances: 0 }, 1)).toEqual({ xp: 4, advances: 0 });
    expect(experienceAfter({ xp: 4, advances: 0 }, 1)).toEqual({ xp: 0, advances: 1 });
  });

  it("can raise any stat that is below +3", () => {
    const stats = { might: 3, finesse: 2, charisma: -1, wits: 3, bureaucracy: 0 };
    expect(improvableStats(stats)).toEqual(["finesse", "charisma", "bureaucracy"]);
  });

  it.each([
    ["active", 2, true],
    ["active", 3, false],
    ["arrested", 0, false],
  ] as const)("lets someone %s, with %i wounds and no money, retire: %s", (status, value, may) => {
    expect(mayRetire({ status, wounds: { value, max: 3 }, bucks: 0 })).toBe(may);
  });

  it("offers the playbook's moves that the character lacks", () => {
    const offered = [{ name: "Тяжёлая рука" }, { name: "Wheelman" }, { name: "Red Herring" }];
    const known = [{ name: "тяжелая рука" }, { name: "Red Herring" }, { name: "Own Move" }];
    expect(untakenMoves(offered, known)).toEqual([{ name: "Wheelman" }]);
  });
});

describe("a playbook", () => {
  it("sets bucks, wounds and the stats that it names", () => {
    expect(numbersAfter(character, enforcer, PLAYBOOK_PARTS)).toEqual({
      stats: { might: 2, finesse: 1, charisma: -1, wits: 1, bureaucracy: 0 },
      bucks: 2,
      wounds: { value: 0, max: 4 },
    });
  });

  it("changes only what the player agrees to", () => {
    expect(numbersAfter(character, enforcer, [])).toEqual(numbers);
    expect(numbersAfter(character, enforcer, ["bucks"])).toEqual({ ...numbers, bucks: 2 });
  });

  it("heals no trauma", () => {
    const scarred = { ...character, traumas: { ...none, might: 1, charisma: 1 } };
    expect(numbersAfter(scarred, enforcer, ["stats"]).stats).toMatchObject({ might: 1, charisma: -1 });
  });

  it("neither leaves anyone dying nor saves them", () => {
    const length = fc.integer({ min: 1, max: 10 });
    fc.assert(
      fc.property(length, length, fc.nat(10), (max, given, hurt) => {
        const before = { value: Math.min(hurt, max), max };
        const { wounds } = numbersAfter({ ...character, wounds: before }, { ...enforcer, wounds: given }, [
          "wounds",
        ]);
        expect(wounds.value).toBe(before.value);
        expect(wounds.max).toBeLessThanOrEqual(10);
        expect(conditionOf(wounds) === "dying").toBe(conditionOf(before) === "dying");
      }),
    );
  });
});
