/** Brings about the case that each stunt of the compendium is for, and checks that it does what it says. */
import { describe, expect, it } from "vitest";
import type { Stunt } from "../../../src/fate/rules/stunts.ts";
import { openTable, PAIRINGS, slugsOf, type TableOptions, type Untyped } from "../../support/table.ts";

const SLUGS = slugsOf("fate-stunts");

async function heroWith(slug: string, options: TableOptions) {
  const table = await openTable({ ...options, online: ["gm"] });
  const { api } = table.gm;
  const hero = await table.createActor({ name: "Hero", type: "fateCharacter" });
  const foe = await table.createActor({ name: "Foe", type: "fateCharacter" });
  const scene = await table.createActor({ name: "Scene", type: "fateScene", system: { current: true } });
  const [stunt] = await table.give(hero, await table.entry("fate-stunts", slug));
  const approach = stunt.system.approach ?? "careful";
  const made = (type: string): Untyped[] =>
    [hero, foe, scene].flatMap(({ items }) => items.filter((item: Untyped) => item.type === type));
  table.queueFaces(Array(8).fill(0));

  return {
    ...{ table, foe, stunt },
    aspects: () => made("aspect"),
    consequences: () => made("consequence").map(({ system }) => system),

    /** As by a click on the sheet. */
    async use() {
      await api.use(stunt.uuid);
      return table.lastCard;
    },

    /** The hero rolls, and settles with the stunt. */
    async act(roll: object) {
      const card = await api.fate.roll(hero, { approach, ...roll });
      if ("target" in roll) await api.fate.defend(card, { approach });
      return api.fate.settle(card, { choice: stunt.uuid, aspectName: "Aspect", consequenceName: "Wound" });
    },

    /** The foe attacks, and the hero answers with the stunt. */
    async defend(modifier: number) {
      const card = await api.fate.roll(foe, { approach, target: hero, modifier });
      await api.fate.defend(card, { approach });
      return api.fate.settle(card, { defenderChoice: stunt.uuid });
    },

    wound: async (severity: string) =>
      (await table.give(foe, { name: "Cut", type: "consequence", system: { severity } }))[0],
  };
}

type Check = (play: Awaited<ReturnType<typeof heroWith>>, written: Untyped) => Promise<void>;

const damageOf = (card: Untyped) => card.system.hit?.shifts ?? 0;

const createsAnAspect: Check = async ({ use, aspects }, { creates, amount }) => {
  await use();
  expect(aspects()).toMatchObject([{ name: creates, system: { opposition: amount } }]);
};

const CHECKS: Record<Stunt["effect"], Check> = {
  trap: createsAnAspect,
  aspect: createsAnAspect,

  async bonus({ table, use }, { approach, action, amount }) {
    const card = await use();
    expect(card.system).toMatchObject({ action, roll: { approach } });
    expect((await table.gm.api.fate.result(card)).total).toBe(amount);
  },

  async fact({ use, stunt }) {
    await use();
    expect(stunt.system.uses.spent).toBe(1);
  },

  async custom({ table, use, stunt }) {
    expect(await table.gm.text(await use())).toContain(stunt.system.sentence);
  },

  async wound({ act, foe, consequences }, { severity }) {
    await act({ action: "attack", target: foe, modifier: 1 });
    expect(consequences()).toMatchObject([{ severity }]);
  },

  async heal({ act, wound, consequences }) {
    await act({ action: "overcome", aim: await wound("moderate"), modifier: 7 });
    expect(consequences()).toMatchObject([{ severity: "mild" }]);
  },

  async winTie({ act, foe, wound, consequences }, { action }) {
    if (action === "attack") return expect(damageOf(await act({ action, target: foe }))).toBe(1);
    await act({ action, aim: await wound("mild"), modifier: 2 });
    expect(consequences()).toMatchObject([{ treated: true }]);
  },

  async extraInvoke({ act, aspects }) {
    await act({ action: "advantage", difficulty: 0, modifier: 1 });
    expect(aspects()[0].system.freeInvokes.players).toBe(2);
  },

  async defendTraps({ act, aspects }) {
    await act({ action: "advantage", difficulty: 0, modifier: 1 });
    expect(aspects()[0].system.defendedByCreator).toBe(true);
  },

  async cancelAttack({ defend, stunt }) {
    expect(damageOf(await defend(2))).toBe(0);
    expect(stunt.system.uses.spent).toBe(1);
  },

  async counter({ defend, stunt }, { amount }) {
    expect(damageOf(await defend(-3))).toBe(amount);
    expect(stunt.system.uses.spent).toBe(0);
  },
};

it("finds the stunts of the compendium", () => {
  expect(SLUGS.length).toBeGreaterThanOrEqual(60);
});

describe.each(PAIRINGS)("a stunt of the compendium in $lang", (pairing) => {
  it.each(SLUGS)("%s does what it says", async (slug) => {
    const play = await heroWith(slug, pairing);
    const written = play.stunt.toObject().system;
    await CHECKS[written.effect as Stunt["effect"]](play, written);
    expect(play.table.gm.notifications()).toEqual([]);
  });
});
