import { rmSync } from "node:fs";
import { build } from "vite";
import { listedIcons, writeDrawings } from "../art/icons.ts";
import { DIST, fromRoot } from "../lib/paths.ts";
import { assemble } from "../packs/assemble.ts";
import { compile } from "../packs/compile.ts";
import { readPacks } from "../packs/sources.ts";
import { loadRulesets } from "../schema/rulesets.ts";
import { copyFontLicences } from "./licences.ts";
import { copyStaticFiles } from "./static-files.ts";

/** Writes the whole system, as Foundry loads it, into a folder. */
export async function buildSystem(outDir = DIST): Promise<void> {
  // Read first, so that a mistake in the packs leaves the last build as it was.
  const assembly = assemble(readPacks(), await loadRulesets());
  const icons = listedIcons();

  rmSync(outDir, { recursive: true, force: true });
  copyStaticFiles(outDir);
  writeDrawings(icons, outDir);
  await Promise.all([
    compile(assembly, outDir),
    build({ configFile: fromRoot("vite.config.ts"), logLevel: "warn", build: { outDir } }),
  ]);
  copyFontLicences(outDir);
}
