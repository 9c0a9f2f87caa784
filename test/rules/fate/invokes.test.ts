import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { canConcedeTo, cornered, pointsForConceding } from "../../../src/fate/rules/concession.ts";
import { INVOKE_EFFECTS, PARTIES, resultOf, type Exchange } from "../../../src/fate/rules/exchange.ts";
import {
  effectsFor,
  invokeObstacle,
  partiesFor,
  priceOf,
  usualParty,
  type Invokable,
  type InvokeAttempt,
  type Invoker,
} from "../../../src/fate/rules/invokes.ts";
import { RULE_SETS } from "../../../src/fate/rules/rule-sets.ts";
import { ACTIONS } from "../../../src/fate/rules/terms.ts";
import { exchange, invoke, named, opposed, settle, thrown, unopposed } from "./exchanges.ts";

const anna: Invoker = { uuid: "Anna", side: "players", pointSource: "hand" };
const ox: Invokable = {
  uuid: "Strong as an ox",
  boostOf: null,
  freeInvokes: { players: 0, opponents: 0, others: 0 },
};
const freeOx = { ...ox, freeInvokes: { ...ox.freeInvokes, players: 1 } };

function obstacle(played: Exchange, attempt: Partial<InvokeAttempt> = {}, rules = {}) {
  return invokeObstacle(
    played,
    { invoker: anna, aspect: ox, effect: "bonus", party: "acting", ...attempt },
    { ...RULE_SETS.forum, ...rules },
  );
}

describe("an invoke", () => {
  it.each([
    ["bonus", "acting", 2, 0],
    ["help", "acting", 2, 0],
    ["hinder", "acting", 2, 0],
    ["bonus", "opposing", 0, 2],
    ["hinder", "opposing", 0, 2],
  ] as const)("for %s on the %s side makes it %i against %i", (effect, party, total, opposition) => {
    const played = opposed("attack", 0, { invokes: [invoke({ effect, party })] });
    expect(resultOf(played)).toMatchObject({ total, opposition });
  });

  it("rerolls all four dice; the new result stands, and bonuses stay", () => {
    const invokes = [invoke(), invoke({ effect: "reroll", faces: [-1, -1, -1, 0] })];
    expect(resultOf(exchange({ roll: thrown({ faces: [1, 1, 0, 0] }), invokes })).total).toBe(-1);
  });

  it("offers each person the effects that have something to act on", () => {
    const aimed = exchange({ target: named("Boris") });
    expect(effectsFor(exchange(), "Anna", "acting")).toEqual(["bonus", "reroll"]);
    expect(effectsFor(aimed, "Anna", "acting")).toEqual(["bonus", "reroll", "hinder"]);
    expect(effectsFor(aimed, "Vera", "acting")).toEqual(["help", "hinder"]);
    expect(effectsFor(aimed, "Boris", "opposing")).toEqual(["hinder"]);
    expect(effectsFor(opposed("attack", 0), "Boris", "opposing")).toEqual(["bonus", "reroll", "hinder"]);
    expect(obstacle(exchange(), { effect: "help" })).toBe("effectUnavailable");
  });

  it.each([
    ["Anna", "players", "opponents", ["acting"]],
    ["Boris", "players", "players", ["opposing"]],
    ["Vera", "players", "opponents", ["acting"]],
    ["Vera", "opponents", "opponents", ["opposing"]],
    ["Vera", "players", "players", ["acting", "opposing"]],
    ["Vera", "others", "opponents", ["opposing", "acting"]],
  ] as const)("by %s of the %s, with Boris among the %s, may back %j", (uuid, side, opposing, parties) => {
    expect(partiesFor(opposed("attack", 0), { uuid, side }, { acting: "players", opposing })).toEqual(
      parties,
    );
  });

  it("by a bystander helps the roller and hinders them, unless they say whom they back", () => {
    expect(usualParty(exchange(), "Vera", ["opposing", "acting"], "help")).toBe("acting");
    expect(usualParty(exchange(), "Vera", ["opposing", "acting"], "hinder")).toBe("opposing");
  });
});

describe("the price", () => {
  it("is a free invoke first, and then a point", () => {
    expect(priceOf(freeOx, anna)).toBe("free");
    expect(priceOf(ox, anna)).toBe("hand");
    expect(priceOf(ox, { ...anna, pointSource: "wallet" })).toBe("wallet");
    expect(obstacle(exchange(), { invoker: { ...anna, pointSource: null } })).toBe("noPoints");
  });

  it("is a point for anyone whose side did not earn the free invoke", () => {
    expect(priceOf(freeOx, { ...anna, side: "opponents", pointSource: "pool" })).toBe("pool");
  });

  it("of a boost is the boost, and only its holder's side may pay it", () => {
    expect(priceOf({ ...ox, boostOf: "players" }, anna)).toBe("boost");
    expect(obstacle(exchange(), { aspect: { ...ox, boostOf: "opponents" } })).toBe("othersBoost");
  });
});

describe("one aspect on one roll", () => {
  const paid = exchange({ invokes: [invoke()] });
  const free = exchange({ invokes: [invoke({ price: "free" })] });

  it("counts once for a party, whoever invokes it, free or paid", () => {
    expect(obstacle(paid, { aspect: freeOx })).toBe("aspectUsed");
    expect(obstacle(free, { invoker: { ...anna, uuid: "Vera" }, effect: "help" })).toBe("aspectUsed");
  });

  it("may still count for the other party", () => {
    expect(
      obstacle(paid, { invoker: { ...anna, uuid: "Boris" }, party: "opposing", effect: "hinder" }),
    ).toBeNull();
  });

  it("has already counted if its owner turned it against themselves", () => {
    const burdened = exchange({ roll: thrown({ burden: named(ox.uuid) }) });
    expect(obstacle(burdened, { party: "opposing", effect: "hinder" })).toBe("aspectUsed");
  });

  it("takes any free invokes and one paid, where free invokes stack", () => {
    const rules = { stackFreeInvokes: true };
    expect(obstacle(free, { aspect: freeOx }, rules)).toBeNull();
    expect(obstacle(paid, { aspect: freeOx }, rules)).toBeNull();
    expect(obstacle(free, {}, rules)).toBeNull();
    expect(obstacle(paid, {}, rules)).toBe("aspectUsed");
  });
});

describe("the acting side's turn", () => {
  it("ends when the defence is rolled, unless late invokes are allowed", () => {
    expect(obstacle(exchange({ target: named("Boris") }))).toBeNull();
    expect(obstacle(opposed("attack", 0))).toBe("turnOver");
    expect(obstacle(opposed("attack", 0), {}, { lateInvokes: true })).toBeNull();
    expect(
      obstacle(opposed("attack", 0), { invoker: { ...anna, uuid: "Boris" }, party: "opposing" }),
    ).toBeNull();
  });
});

describe("a consequence", () => {
  const limp = invoke({ aspect: named("Limp"), sufferer: "Boris", price: "free" });

  it("used against its sufferer earns them a point, whatever the outcome", () => {
    expect(settle(opposed("attack", -3, { invokes: [limp] }))).toEqual(["opposing point Limp"]);
    expect(settle(opposed("attack", 0, { invokes: [limp] }))).toContain("opposing point Limp");
  });

  it("earns nothing when it is used in the sufferer's favour", () => {
    expect(settle(opposed("attack", 1, { invokes: [{ ...limp, party: "opposing" }] }))).toEqual([]);
  });

  it.each(["bonus", "reroll"] as const)("refused, changes no roll by a %s and earns nothing", (effect) => {
    const played = opposed("attack", -1, {
      invokes: [{ ...limp, effect, faces: [1, 1, 1, 1], refusal: "paid" }],
    });
    expect(resultOf(played).shifts).toBe(-1);
    expect(settle(played)).toEqual([]);
  });

  it.each([
    [3, ["acting point Limp"]],
    [2, []],
    [1, []],
  ])("turned against oneself costs 2 of %i shifts, and pays %j", (shifts, points) => {
    const played = unopposed("defend", shifts, { roll: thrown({ burden: named("Limp") }) });
    expect(resultOf(played).shifts).toBe(shifts - 2);
    expect(settle(played)).toEqual(points);
  });

  it("can be turned against oneself in a defence", () => {
    const played = opposed("attack", 0, { defence: thrown({ rating: 3, burden: named("Limp") }) });
    expect(resultOf(played)).toMatchObject({ total: 2, opposition: 3 });
    expect(settle(played)).toEqual(["opposing point Limp"]);
  });
});

describe("conceding", () => {
  it("pays one point, and one for each consequence taken in this scene", () => {
    expect(pointsForConceding([])).toBe(1);
    expect(pointsForConceding([{ fresh: true }, { fresh: false }, { fresh: true }])).toBe(3);
  });

  it("is possible until the defence is rolled", () => {
    expect(canConcedeTo(exchange({ action: "attack", target: named("Boris") }))).toBe(true);
    expect(canConcedeTo(opposed("attack", 1))).toBe(false);
  });

  it("is no way out of a lost defence, or of a hit that waits to be absorbed", () => {
    const undefended = unopposed("attack", 4, { target: named("Boris") });
    expect(cornered(opposed("attack", 1), null)).toBe("Boris");
    expect(cornered(undefended, null)).toBe("Boris");
    expect(cornered(undefended, { party: "opposing" })).toBe("Boris");
    expect(cornered(opposed("attack", -3), { party: "acting" })).toBe("Anna");
    for (const safe of [opposed("attack", 0), opposed("overcome", 3)])
      expect(cornered(safe, null)).toBeNull();
  });
});

it("settling makes a point for a consequence suffered or overcome, and for nothing else", () => {
  const invokes = fc.array(
    fc.record({
      effect: fc.constantFrom(...INVOKE_EFFECTS),
      party: fc.constantFrom(...PARTIES),
      sufferer: fc.constantFrom(null, "Anna", "Boris", "Vera"),
      refusal: fc.constantFrom(null, "paid"),
    }),
    { maxLength: 6 },
  );
  const burden = fc.constantFrom(null, named("Limp"));
  const rating = fc.integer({ min: -6, max: 6 });
  fc.assert(
    fc.property(
      fc.constantFrom(...ACTIONS),
      invokes,
      burden,
      burden,
      rating,
      (action, made, hers, his, bonus) => {
        const played = opposed(action, 0, {
          roll: thrown({ rating: bonus, burden: hers }),
          defence: thrown({ burden: his }),
          invokes: made.map((parts) => invoke(parts)),
        });
        const shifts = resultOf(played).shifts ?? 0;
        const suffered = (who: string, from: string) =>
          made.filter(({ sufferer, party, refusal }) => sufferer === who && party === from && !refusal)
            .length;
        const points = (party: string) =>
          settle(played).filter((line) => line.startsWith(`${party} point`)).length;
        expect(points("acting")).toBe(suffered("Anna", "opposing") + Number(hers !== null && shifts > 0));
        expect(points("opposing")).toBe(suffered("Boris", "acting") + Number(his !== null && shifts < 0));
      },
    ),
  );
});
