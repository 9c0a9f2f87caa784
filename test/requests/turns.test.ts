import { describe, expect, it } from "vitest";
import { PAIRINGS, type TableOptions, type TableUser, type Untyped } from "../support/table.ts";
import { seatPlayers } from "./players.ts";

/** Boris, who is player 2's, has the first turn. Anna and Tony are player 1's. */
async function startFight(options: TableOptions) {
  const { table, gm, player1, player2, ...cast } = await seatPlayers(options);
  const combatants = [cast.boris, cast.anna, cast.tony].map(({ id }, index) => ({
    actorId: id,
    initiative: -index,
  }));
  const combat = await table.create("Combat", { active: true, round: 1, turn: 0, combatants });
  const [boris, anna, tony] = combat.turns;
  const pass = (user: TableUser, to: Untyped, from = combat.combatant) =>
    user.send("passTurn", { combat: combat.id, from: from.id, to: to.id });
  const now = () => `${combat.combatant.actor.name} in round ${combat.round}`;
  return { gm, player1, player2, boris, anna, tony, pass, now };
}

describe.each(PAIRINGS)("passing the turn on generation $generation", (pairing) => {
  it("lets whoever has acted pick who is next, and the last one pick who starts anew", async () => {
    const { player1, player2, anna, tony, pass, now } = await startFight(pairing);
    await pass(player2, tony);
    expect(now()).toBe("Tony in round 1");
    await pass(player1, anna);
    expect(now()).toBe("Anna in round 1");
    await pass(player1, tony);
    expect(now()).toBe("Tony in round 2");
  });

  it("gives nobody two turns in a round", async () => {
    const { player1, player2, boris, tony, pass, now } = await startFight(pairing);
    await pass(player2, tony);
    for (const again of [boris, tony]) await expect(pass(player1, again)).toBeRefused("FAF.Turns.notNext");
    expect(now()).toBe("Tony in round 1");
  });

  it("is for the one whose turn it is, or a GM, and counts a second click for nothing", async () => {
    const { gm, player1, boris, anna, tony, pass, now } = await startFight(pairing);
    await expect(pass(player1, anna)).toBeRefused("FAF.Turns.notYours");
    await pass(gm, anna);
    await expect(pass(gm, tony, boris)).toBeRefused("FAF.Turns.movedOn");
    expect(now()).toBe("Anna in round 1");
  });

  it("passes over the defeated, and leaves the hidden for a GM to pick", async () => {
    const { gm, player2, anna, tony, pass, now } = await startFight(pairing);
    await gm.update(anna, { defeated: true });
    await gm.update(tony, { hidden: true });
    await expect(pass(gm, anna)).toBeRefused("FAF.Turns.notNext");
    await expect(pass(player2, tony)).toBeRefused("FAF.Turns.notNext");
    await pass(gm, tony);
    expect(now()).toBe("Tony in round 1");
  });
});
