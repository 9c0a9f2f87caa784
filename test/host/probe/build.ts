import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ClassicLevel } from "classic-level";
import type { Data, Stored } from "../shared/data.ts";

export const ROPE = { _id: "rope000000000000", name: "Rope", type: "gear", system: { weight: 2 } };

/** Writes the probe system into a new temporary folder, with its one pack compiled. */
export async function buildProbe(manifest: Data = {}, gear: Stored[] = [ROPE]): Promise<string> {
  const folder = mkdtempSync(path.join(tmpdir(), "host-probe-"));
  cpSync(fileURLToPath(new URL("system", import.meta.url)), folder, { recursive: true });
  const file = path.join(folder, "system.json");
  writeFileSync(file, JSON.stringify({ ...(JSON.parse(readFileSync(file, "utf8")) as Data), ...manifest }));
  const pack = new ClassicLevel<string, Stored>(path.join(folder, "packs/gear"), { valueEncoding: "json" });
  for (const item of gear) await pack.put(`!items!${item._id}`, item);
  await pack.close();
  return folder;
}
