/** Plays each move of the compendium in each band, by the buttons that its card offers, to the end. */
import { expect, it } from "vitest";
import { effectsOf, type Move, sumOf } from "../../../src/mafia/rules/move.ts";
import { BANDS } from "../../../src/mafia/rules/terms.ts";
import { openTable, PAIRINGS, slugsOf, type TableUser, type Untyped } from "../../support/table.ts";

const SLUGS = slugsOf("mafia-moves");
const FACES = { success: [6, 6], partial: [4, 4], miss: [1, 1] };
const START = { heat: 2, bucks: 3, wounds: 2 };

function standingOf({ system: { heat, bucks, wounds, modifiers, debts } }: Untyped) {
  const sum = (records: object, valueOf: (record: Untyped) => number) =>
    Object.values(records).reduce((total, record) => total + valueOf(record), 0);
  return {
    heat: heat.value,
    bucks,
    wounds: wounds.value,
    modifiers: sum(modifiers, ({ amount }) => amount),
    debts: sum(debts, ({ role, count }) => (role === "creditor" ? count : -count)),
  };
}

async function finish(gm: TableUser, card: Untyped, chosen: number[], target: Untyped) {
  /** The key of a button that must be on offer. */
  const offered = async (action: string, panel?: string) => {
    const button = (await gm.controls(card, { panel })).find(
      (each) => each.action === action && !each.disabled,
    );
    expect(button, action).toBeDefined();
    return button.key;
  };
  const send = (name: string, payload: object) => gm.send(`mafia.${name}`, { card: card.uuid, ...payload });

  if (chosen.length > 0) {
    await offered(chosen.length === 1 ? "pickOne" : "pickSeveral");
    await send("chooseOptions", { chosen });
  }
  if (card.system.awaitsApproval) await send("approveMove", { seen: await offered("approve") });
  if (card.system.needsTarget) {
    await offered("aim", "target");
    await send("aimMove", { target: target.uuid });
    await send("affectTarget", { seen: await offered("affectTarget") });
  }
  if (card.system.awaitsClock) {
    const clock = await gm.api.clocks.create({ name: "Dawn", segments: 6 });
    await gm.api.clocks.tick(clock, 3);
    await send("tickForMove", { clock: await offered("tick") });
    expect(clock.system.value).toBe(3 + card.system.statedTicks);
  }
  if (card.system.awaitsDebtParty) {
    await offered("debtWithStranger", "debt");
    await send("recordMoveDebts", { party: { uuid: null, name: "Stranger" } });
  }
}

it("finds the moves of the compendium", () => {
  expect(SLUGS.length).toBeGreaterThanOrEqual(35);
});

it.each(SLUGS)("%s brings the effects of each band", async (slug) => {
  for (const [index, rolled] of BANDS.entries()) {
    const table = await openTable({ ...PAIRINGS[index % 2], online: ["gm"] });
    const { gm } = table;
    const system = {
      heat: { value: START.heat },
      bucks: START.bucks,
      wounds: { value: START.wounds, max: 6 },
    };
    const roller = await table.createActor({ name: "Roller", type: "mafiaCharacter", system });
    const target = await table.createActor({ name: "Target", type: "mafiaCharacter", system });
    const [move] = await table.give(roller, await table.entry("mafia-moves", slug));
    const { roll, outcomes, illegal }: Move = move.toObject().system;
    const band = roll === "none" ? "success" : rolled;
    const chosen = Array.from({ length: outcomes[band].picks }, (_, option) => option);

    table.queueFaces(FACES[band]);
    await (roll === "ask" ? gm.api.mafia.roll(roller, { move, stat: "might" }) : gm.api.use(move.uuid));
    const card = table.lastCard;
    await finish(gm, card, chosen, target);

    const promisedTo = (whom: string, extraHeat = 0) => {
      const effects = effectsOf(outcomes[band], chosen).filter(({ subject }) => subject === whom);
      return {
        heat: START.heat + sumOf(effects, "heat") + extraHeat,
        bucks: START.bucks + sumOf(effects, "bucks"),
        wounds: START.wounds + sumOf(effects, "wounds"),
        modifiers: sumOf(effects, "modifier"),
        debts: sumOf(effects, "credit") - sumOf(effects, "debt"),
      };
    };
    expect(await gm.text(card), band).toContain(outcomes[band].text);
    expect(card.system.settled, band).toBe(true);
    expect(standingOf(roller), band).toEqual(promisedTo("self", Number(illegal && band === "miss")));
    expect(standingOf(target), band).toEqual(promisedTo("target"));
    expect(gm.notifications()).toEqual([]);
  }
});
