import { describe, expect, it } from "vitest";
import { Hooks } from "../host/core/hooks.ts";
import { openTable, PAIRINGS, type Table, type Untyped } from "../support/table.ts";

/** Anna, Boris and Vera, listed in that order and all played by one player. Vera has the first turn. */
async function fight(table: Table, type: string) {
  const actors: Record<string, Untyped> = {};
  const combatants = [];
  for (const name of ["Anna", "Boris", "Vera"]) {
    const actor = (actors[name] = await table.createActor({ name, type }, { owner: "player1" }));
    const token = await table.placeToken(actor);
    combatants.push({ _id: idOf(name), actorId: actor.id, tokenId: token.id, sceneId: token.parent.id });
  }
  const combat = await table.create("Combat", { active: true, round: 1, turn: 2, combatants });
  const passTo = (name: string) =>
    table.player1.send("passTurn", { combat: combat.id, from: combat.combatant.id, to: idOf(name) });
  return { actors, combat, passTo };
}

const idOf = (name: string) => name.padEnd(16, "0");

describe.each(PAIRINGS)("passing the turn: %o", (pairing) => {
  it("ends one turn and starts the next, whether up or down the list", async () => {
    const table = await openTable(pairing);
    const { combat, passTo } = await fight(table, "fateCharacter");
    const hooks: unknown[] = [];
    for (const hook of ["combatTurn", "combatRound"])
      Hooks.on(hook, (_combat: unknown, { round, turn }: Untyped, { direction }: Untyped) => {
        hooks.push([hook, round, turn, direction]);
      });
    const changes = new Set<string>();
    Hooks.on("combatTurnChange", (_combat: unknown, before: Untyped, now: Untyped) => {
      changes.add(`${before.turn} to ${now.turn}`);
    });
    const _triggerEvent = (name: string) => combat.hostEvents.push(name);
    combat.combatants.get(idOf("Anna")).token.regions.add({ _triggerEvent });
    const events = () => combat.hostEvents.splice(0).join(", ");

    await passTo("Anna");
    expect(events()).toBe("Vera ends, Anna starts, Anna may move, tokenTurnStart");
    await passTo("Boris");
    expect(events()).toBe("Anna ends, tokenTurnEnd, Boris starts, Boris may move");
    await passTo("Boris");
    expect(events()).toBe("Boris ends, round 1 ends, round 2 starts, Boris starts, Boris may move");
    expect(hooks).toEqual([
      ["combatTurn", 1, 0, 1],
      ["combatTurn", 1, 1, 1],
      ["combatRound", 2, 1, 1],
    ]);
    expect([...changes]).toEqual(["2 to 0", "0 to 1", "1 to 1"]);
  });

  it.each([
    ["fateCharacter", "takenOut"],
    ["fateCharacter", "conceded"],
    ["mafiaCharacter", "dead"],
  ])("owes no turn to a %s who is %s", async (type, status) => {
    const table = await openTable(pairing);
    const { actors, combat, passTo } = await fight(table, type);
    await table.gm.update(actors.Boris, { "system.status": status });
    await expect(passTo("Boris")).toBeRefused("notNext");
    await passTo("Anna");
    await passTo("Vera");
    expect(combat.round).toBe(2);
  });
});
