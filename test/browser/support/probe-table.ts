import { rmSync } from "node:fs";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { buildProbe, ROPE } from "../../host/probe/build.ts";
import type { Generation } from "../../host/shared/protocol.ts";
import { openTable, type Seat, type Table } from "./table.ts";

export interface ProbeTable {
  table: Table;
  gm: Seat;
  owner: Seat;
  other: Seat;
  /** The UUID of an actor made anew for each test, which `owner` owns and `other` sees as LIMITED. */
  hero: string;
  /**
   * Runs the body of an async function in a page, where `hero` is that actor. It is given as text, since these
   * scripts do what the typings forbid. A rejection comes back as `{ threw }`.
   */
  run: (seat: Seat, body: string) => Promise<unknown>;
}

/** A GM and two players at a table that runs the probe system, for the tests of the enclosing `describe`. */
export function useProbeTable(generation: Generation): ProbeTable {
  const probe = {} as ProbeTable;
  let system: string;

  probe.run = async (seat, body) => {
    const script = `fromUuid("${probe.hero}").then(async (hero) => { ${body} }).catch((error) => ({ threw: error.message }))`;
    const result: unknown = await seat.page.evaluate(script);
    await probe.table.quiet();
    return result;
  };

  beforeAll(async () => {
    system = await buildProbe({}, [ROPE, { ...ROPE, _id: "weightless000000", system: { weight: 0 } }]);
    const table = (probe.table = await openTable({ generation, system, theme: "dark", diceSoNice: true }));
    probe.gm = await table.join("gm");
    probe.owner = await table.join("player1");
    probe.other = await table.join("player2");
  });

  beforeEach(async () => {
    probe.hero = await probe.table.createActor(
      { name: "Hero", type: "hero" },
      { owner: "player1", limited: "player2" },
    );
    const reset =
      "seen.length = host.notifications.length = 0; foundry.applications.instances.forEach((app) => app.close())";
    await Promise.all(probe.table.seats.map(({ page }) => page.evaluate(reset)));
  });

  afterAll(async () => {
    await probe.table.close();
    rmSync(system, { recursive: true });
  });

  return probe;
}

export function threw(reason: string) {
  return {
    asymmetricMatch: (result?: { threw?: string }) => result?.threw?.includes(reason) ?? false,
    reason,
  };
}
