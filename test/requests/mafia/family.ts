/** The people of one scene, new for each test, and the steps that they take in many. */
import { beforeEach, describe } from "vitest";
import type { Band } from "../../../src/mafia/rules/terms.ts";
import { openTable, PAIRINGS, type Table, type TableUser, type Untyped } from "../../support/table.ts";

export let table: Table;
export let gm: TableUser, player1: TableUser, player2: TableUser;
/** The characters of `player1` and `player2`, with 3 bucks each. Tony has a revolver. */
export let tony: Untyped, rosa: Untyped;
/** An NPC with 2 bucks, whom both players can see. */
export let lou: Untyped;
/** A crew with 5 bucks and no members. */
export let docks: Untyped;

/** Faces that give the band with any bonus from −1 to +1. */
export const FACES: Record<Band, number[]> = { success: [6, 6], partial: [4, 4], miss: [1, 2] };

/** Runs the tests in both pairings of generation and language. */
export function describeFamily(subject: string, tests: () => void) {
  describe.each(PAIRINGS)(`${subject}, on generation $generation in $lang`, (pairing) => {
    beforeEach(async () => {
      table = await openTable(pairing);
      ({ gm, player1, player2 } = table);
      const character = { type: "mafiaCharacter", system: { bucks: 3 } };
      const items = [{ name: "Revolver", type: "weapon", system: { rating: 1, power: 2 } }];
      tony = await table.createActor({ name: "Tony", ...character, items }, { owner: "player1" });
      rosa = await table.createActor({ name: "Rosa", ...character }, { owner: "player2" });
      const npc = { name: "Lou", type: "mafiaNpc", system: { bucks: 2 }, ownership: { default: 1 } };
      lou = await table.createActor(npc);
      docks = await table.createActor({ name: "Docks", type: "mafiaCrew", system: { bucks: 5 } });
    });
    tests();
  });
}

/** The words for a key under `FAF.Mafia`. */
export function words(key: string, data?: Record<string, string | number>) {
  return table.t(`FAF.Mafia.${key}`, data);
}

/** Sets up a test: the GM writes these paths under `system`. */
export function given(actor: Untyped, system: object) {
  const changes = Object.entries(system).map(([path, value]) => [`system.${path}`, value]);
  return gm.update(actor, Object.fromEntries(changes));
}

export function tracksOf({ system }: Untyped) {
  const { heat, xp, advances, wounds, bucks, status } = system;
  return { heat: heat.value, xp: xp.value, advances, wounds: wounds.value, bucks, status };
}

/** All that play can change on these actors. Ledgers only ever grow. */
export function stateOf(...actors: Untyped[]) {
  return actors
    .map((actor) => actor.toObject())
    .map(({ name, system, items }) => ({
      name,
      system: { ...system, ledger: null, entries: null },
      items: Object.fromEntries(items.map((item: Untyped) => [item._id, { ...item, _stats: null }])),
    }));
}

export function debtsKeptBy(character: Untyped) {
  return Object.values(character.system.debts);
}

/** An actor, or a mere name, as one side of a debt. */
export function party(who: Untyped) {
  return typeof who === "string" ? { uuid: null, name: who } : { uuid: who.uuid, name: who.name };
}

/** Rolls Wits, unless the options give a move or another stat. */
export function roll(user: TableUser, actor: Untyped, dice: Band | number[], options: object = {}) {
  table.queueFaces(typeof dice === "string" ? FACES[dice] : dice);
  return user.api.mafia.roll(actor, { stat: "wits", ...options });
}

/** Tony fires his revolver. */
export function shoot(band: Band, target: Untyped = null, options: object = {}) {
  table.queueFaces(FACES[band]);
  return player1.api.mafia.attack(tony, { weapon: tony.items.getName("Revolver"), target, ...options });
}

/** Gives the actor a move that has these effects with no roll. */
export async function giveMove(actor: Untyped, effects: object[], system: object = {}) {
  const rules = { roll: "none", outcomes: { success: { effects } }, ...system };
  return (await table.give(actor, { name: "Scheme", type: "move", system: rules }))[0];
}

export function choose(user: TableUser, card: Untyped, ...chosen: number[]) {
  return user.send("mafia.chooseOptions", { card: card.uuid, chosen });
}

export function mark(user: TableUser, card: Untyped, mark: "illegal" | "safe", value = true) {
  return user.send("mafia.flipMark", { card: card.uuid, mark, value });
}

export function approve(user: TableUser, card: Untyped, seen = card.system.stakes) {
  return user.send("mafia.approveMove", { card: card.uuid, seen });
}

export function aim(user: TableUser, card: Untyped, target: Untyped) {
  return user.send("mafia.aimMove", { card: card.uuid, target: target?.uuid ?? null });
}

export function affectTarget(user: TableUser, card: Untyped, seen = card.system.stakes) {
  return user.send("mafia.affectTarget", { card: card.uuid, seen });
}

export function changeRespect(user: TableUser, actor: Untyped, step: string, reason = "") {
  return user.send("mafia.changeRespect", { actor: actor.uuid, step, reason });
}
