import { describe, expect, it } from "vitest";
import { fightWith } from "../../../src/mafia/rules/fight.ts";
import { LYING_LOW } from "../../../src/mafia/rules/heat.ts";
import { modifiersOf } from "../../../src/mafia/rules/modifiers.ts";
import { effect, move } from "../../../src/mafia/rules/move.ts";
import {
  awaitsChoice,
  bandOfPlay,
  canAfford,
  changesAnything,
  effectsOn,
  heatsTarget,
  impactOnRoller,
  impactOnTarget,
  isTargetImpactKnown,
  type Play,
} from "../../../src/mafia/rules/play.ts";

function play(parts: Partial<Play>): Play {
  return {
    kind: "move",
    move: move(),
    faces: [4, 4],
    modifiers: [],
    safe: false,
    chosen: [],
    byNpc: false,
    ...parts,
  };
}

describe("what is added to the dice", () => {
  const roller = {
    stats: { might: 2, finesse: 0, charisma: 0, wits: -1, bureaucracy: 0 },
    exposed: true,
    modifiers: { tip: { amount: 1, scope: "wits" as const, source: "A tip" } },
  };

  it.each([
    ["fists", true, "might", 0, 0, { stat: 2, exposed: -1 }],
    ["a weapon", true, null, 1, 0, { move: 1, exposed: -1 }],
    ["Might out of a fight", false, "might", 0, 0, { stat: 2 }],
    ["a stat of 0", false, "finesse", 0, 0, { stat: 0 }],
    ["Wits, with everything", false, "wits", 1, -2, { stat: -1, move: 1, carried: 1, situation: -2 }],
  ] as const)("for %s", (_, attack, stat, own, situation, expected) => {
    const modifiers = modifiersOf(roller, { attack, stat }, { move: own, situation });
    expect(Object.fromEntries(modifiers.map(({ source, value }) => [source, value]))).toEqual(expected);
  });
});

describe("a move in play", () => {
  it("counts its modifiers towards the band", () => {
    expect(bandOfPlay(play({ modifiers: [{ source: "stat", value: -2, id: "", name: "" }] }))).toBe("miss");
  });

  it("with no roll simply happens: lying low removes 1 heat, once the GM confirms it", () => {
    expect(LYING_LOW.needsApproval).toBe(true);
    expect(impactOnRoller(play({ move: LYING_LOW, faces: [] })).gains).toEqual([
      { track: "heat", amount: -1, cause: "move" },
    ]);
  });

  it("gives an NPC neither heat nor XP", () => {
    const miss = play({ move: move({ illegal: true }), faces: [1, 1] });
    expect(changesAnything(miss)).toBe(true);
    expect(changesAnything({ ...miss, byNpc: true })).toBe(false);
  });

  it("keeps apart what falls on the roller, on the target and into debts", () => {
    const effects = [
      effect("bucks", 1),
      effect("heat", 1, { subject: "target" }),
      effect("credit", 1, { subject: "target" }),
    ];
    const deal = play({ move: move({}, { partial: { effects } }) });
    expect(impactOnRoller(deal).gains).toEqual([{ track: "bucks", amount: 1, cause: "move" }]);
    expect(impactOnTarget(deal, false).gains.map(({ track }) => track)).toEqual(["heat", "xp"]);
    expect(impactOnTarget(deal, true).gains).toEqual([]);
    expect(effectsOn("debts", deal)).toEqual([effects[2]]);
  });

  it("lets a hit's wounds land before its complication is picked, and exposes only in a fight", () => {
    const hit = play({ kind: "fight", move: fightWith(null) });
    expect([awaitsChoice(hit), isTargetImpactKnown(hit)]).toEqual([true, true]);
    expect(impactOnRoller({ ...hit, chosen: [0] }).exposed).toBe(true);
    expect(impactOnRoller({ ...hit, chosen: [0], kind: "move" }).exposed).toBe(false);
  });

  it("keeps the target waiting while an option could still concern them", () => {
    const options = [{ text: "", effects: [effect("wounds", 1, { subject: "target" })] }];
    const open = play({ move: move({}, { partial: { picks: 1, options } }) });
    expect([open, { ...open, chosen: [0] }].map(isTargetImpactKnown)).toEqual([false, true]);
  });
});

describe("a move whose dice are down", () => {
  it.each([
    [0, -1, 1, true, true],
    [0, -2, 1, true, false],
    [2, -2, 0, false, true],
    [2, -2, 0, true, false],
    [-1, -1, 1, false, false],
    [-2, 1, 0, false, true],
    [-2, 0, 0, false, true],
  ])(
    "with bucks %i, offers an option of %i to a pocket of %i (landed: %s): %s",
    (own, option, bucks, landed, can) => {
      const options = [{ text: "", effects: [effect("bucks", option)] }];
      const deal = move({}, { partial: { effects: [effect("bucks", own)], picks: 1, options } });
      expect(canAfford(play({ move: deal }), [0], { bucks, landed })).toBe(can);
    },
  );

  it.each([
    [1, "target", true],
    [-1, "target", false],
    [1, "self", false],
  ] as const)("with heat %i for %s, spares its target in a safe place: %s", (amount, subject, spares) => {
    const risky = play({ move: move({}, { partial: { effects: [effect("heat", amount, { subject })] } }) });
    const [open, safe] = [risky, { ...risky, safe: true }].map(
      (each) => impactOnTarget(each, false).gains.length,
    );
    expect([heatsTarget(risky), open !== safe]).toEqual([spares, spares]);
  });
});
