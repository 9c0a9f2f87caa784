import type { Table } from "../../support/table.ts";
import { type Cases, type Controls, refusedToPlayers, sentByGM } from "./intruder.ts";

const FOR_THE_GM = { "clock.create": { name: "Dawn", segments: 4, hidden: false, holder: null } };

async function tick({ gm }: Table) {
  return { clock: (await gm.api.clocks.create({ name: "Dawn", segments: 4 })).uuid, by: 1, game: "fate" };
}

export const CLOCK_CASES: Cases = {
  ...refusedToPlayers(FOR_THE_GM),
  "clock.tick": async ({ table }) => [[await tick(table), "gmOnly"]],
};

export const CLOCK_CONTROLS: Controls = {
  ...sentByGM(FOR_THE_GM),
  "clock.tick": async (table) => [table.gm, await tick(table)],
};
