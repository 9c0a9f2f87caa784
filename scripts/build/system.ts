import { rmSync } from "node:fs";
import { build } from "vite";
import { DIST, fromRoot } from "../lib/paths.ts";
import { copyStaticFiles } from "./static-files.ts";

/** Writes the whole system, as Foundry loads it, into a folder. */
export async function buildSystem(outDir = DIST): Promise<void> {
  rmSync(outDir, { recursive: true, force: true });
  copyStaticFiles(outDir);
  await build({ configFile: fromRoot("vite.config.ts"), logLevel: "warn", build: { outDir } });
}
