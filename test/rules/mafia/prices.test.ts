import { expect, it } from "vitest";
import { effect, move } from "../../../src/mafia/rules/move.ts";
import {
  effectsOn,
  impactOnRoller,
  leavesPriceToGM,
  moveWithPrice,
  type Play,
  type Price,
} from "../../../src/mafia/rules/play.ts";
import { totalOf, TRACKS } from "../../../src/mafia/rules/reckoning.ts";

function bare(faces: number[], rest: Partial<Play> = {}): Play {
  return { kind: "stat", move: move(), faces, modifiers: [], safe: false, chosen: [], byNpc: false, ...rest };
}

it.each([
  ["stat", [6, 4], false],
  ["stat", [5, 4], true],
  ["stat", [1, 1], true],
  ["move", [5, 4], false],
  ["fight", [1, 1], false],
] as const)("a %s of %j leaves its price to the GM: %s", (kind, faces, leaves) => {
  expect(leavesPriceToGM(bare([...faces], { kind }))).toBe(leaves);
});

it.each<[Price[], Partial<Play>, number[]]>([
  [["heat"], {}, [1, 1, 0, 0]],
  [["heat", "heat"], {}, [2, 1, 0, 0]],
  [["heat"], { safe: true }, [0, 0, 0, 0]],
  [["heat"], { faces: [1, 1], move: move({ illegal: true }) }, [2, 2, 0, 0]],
  [["bucks", "wounds", "bucks"], {}, [0, 0, -2, 1]],
])("the prices %j bring heat, XP, bucks and wounds", (prices, rest, totals) => {
  const play = prices.reduce(
    (each, price) => ({ ...each, move: moveWithPrice(each, price) }),
    bare([4, 4], rest),
  );
  expect(TRACKS.map((track) => totalOf(impactOnRoller(play).gains, track))).toEqual(totals);
});

it("puts a clock on neither the roller nor the target", () => {
  const effects = [effect("clock", 1), effect("clock", 2, { subject: "target" })];
  const play = bare([], { move: move({}, { success: { effects } }) });
  expect((["self", "target", "clock"] as const).map((whom) => effectsOn(whom, play).length)).toEqual([
    0, 0, 2,
  ]);
});
