import { rmSync } from "node:fs";
import { expect, it } from "vitest";
import { ADDITIONS } from "../host/additions.ts";
import { buildProbe } from "../host/probe/build.ts";
import { listSurface, loadTypings } from "./support/surface.ts";
import { openTable } from "./support/table.ts";

it("offers only members that the typings declare or that the additions give a source for", async () => {
  const system = await buildProbe();
  const offered = new Set<string>();
  for (const generation of [13, 14] as const) {
    const table = await openTable({ generation, system });
    const gm = await table.join("gm");
    for (const path of await gm.page.evaluate(listSurface)) offered.add(path);
    await table.close();
  }
  rmSync(system, { recursive: true });

  const isDeclared = loadTypings();
  expect(offered).toContain("foundry.documents.Actor.prototype.update");
  expect(isDeclared("foundry.documents.Actor.prototype.updateAll")).toBe(false);

  const undeclared = [...offered].filter((path) => !isDeclared(path));
  const covers = (addition: string, path: string) => `.${path}.`.includes(`.${addition}.`);
  const additions = Object.keys(ADDITIONS);
  expect(undeclared.filter((path) => !additions.some((addition) => covers(addition, path)))).toEqual([]);
  expect(additions.filter((addition) => !undeclared.some((path) => covers(addition, path)))).toEqual([]);
});
