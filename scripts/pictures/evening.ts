/** A few minutes of each game in the sample world, so that the pictures have something to show. */
import { Backstage } from "../../test/browser/support/requests.ts";
import type { Seat } from "../../test/browser/support/seat.ts";
import type { Table } from "../../test/browser/support/table-core.ts";

/** Page code for a sample actor, by the name that it has in packs/. */
function actor(slug: string): string {
  return `game.actors.find(({ flags }) => flags[game.system.id]?.slug === "${slug}")`;
}

export function uuidOf(gm: Seat, slug: string): Promise<string> {
  return gm.page.evaluate(`${actor(slug)}.uuid`);
}

/** Marta attacks Corvin, and his dice are queued. Gives the UUIDs of the two. */
export async function startDuel(table: Table, gm: Seat): Promise<[marta: string, corvin: string]> {
  const backstage = new Backstage(table, gm);
  const scene = await uuidOf(gm, "night-market");
  await backstage.send("gm", "fate.openScene", { scene });
  const npc = await uuidOf(gm, "lieutenant-corvin");
  await backstage.send("gm", "fate.addNpc", { scene, npc, side: "opponents" });

  await gm.queueFaces([1, 0, -1, 1, 0, 1, -1, 1]);
  const corvin = await gm.page.evaluate<string>(`(async () => {
    const target = game.actors.find(({ system }) => system.copyOf === "${npc}");
    await game.system.api.fate.roll(${actor("marta")}, { approach: "forceful", action: "attack", target });
    return target.uuid;
  })()`);
  await gm.quiet();
  return [await uuidOf(gm, "marta"), corvin];
}

/** Marta beats Corvin with an aspect's help. Hers is the last card. */
export async function playFate(table: Table, gm: Seat): Promise<void> {
  await startDuel(table, gm);
  await gm.page.evaluate(`(async () => {
    const { fate } = game.system.api;
    const marta = ${actor("marta")};
    const card = game.messages.contents.at(-1);
    await fate.defend(card, { approach: "quick" });
    const aspect = marta.items.find(({ system }) => system.kind === "concept");
    await fate.invoke(card, { actor: marta, aspect, effect: "bonus" });
    await fate.absorb(card, { boxes: [1, 2] });
  })()`);
  await gm.quiet();
}

/** Favours are owed, and Gina makes a move that half succeeds. Hers is the last card. */
export async function playMafia(table: Table, gm: Seat): Promise<void> {
  const backstage = new Backstage(table, gm);
  const party = async (slug: string): Promise<object> => ({ uuid: await uuidOf(gm, slug), name: "" });
  for (const [debtor, creditor] of [
    ["bruno", "aldo"],
    ["bruno", "aldo"],
    ["gina", "capo"],
    ["detective", "lucia"],
  ] as const) {
    const pair = { debtor: await party(debtor), creditor: await party(creditor) };
    await backstage.send("gm", "mafia.recordFavour", { ...pair, reason: "" });
  }
  await gm.update(await uuidOf(gm, "bruno"), { "system.heat.value": 4, "system.xp.value": 1 });
  await gm.update(await uuidOf(gm, "gina"), { "system.heat.value": 2, "system.xp.value": 3 });
  await gm.queueFaces([2, 4]);
  await gm.page.evaluate(`(async () => {
    const gina = ${actor("gina")};
    await game.system.api.mafia.roll(gina, { move: gina.items.find(({ type }) => type === "move") });
  })()`);
  await gm.quiet();
}
