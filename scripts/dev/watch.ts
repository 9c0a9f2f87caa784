import { cpSync, existsSync, readdirSync, rmSync, statSync, watch } from "node:fs";
import path from "node:path";
import { build, type Rolldown } from "vite";
import { listedIcons, writeDrawings } from "../art/icons.ts";
import { copyStaticFiles, LIVE_FOLDERS } from "../build/static-files.ts";
import { buildSystem } from "../build/system.ts";
import { writeJson } from "../lib/files.ts";
import { readManifest } from "../lib/manifest.ts";
import { fromRoot } from "../lib/paths.ts";

/** A running Foundry has the packs locked, and their entries point to the icons. */
const KEPT = ["packs", "icons"];

/** Keeps a build in step with the sources, for as long as the process runs. */
export async function watchSystem(outDir: string): Promise<Rolldown.RolldownWatcher> {
  if (!existsSync(path.join(outDir, "packs"))) await buildSystem(outDir);
  for (const name of readdirSync(outDir)) {
    if (!KEPT.includes(name)) rmSync(path.join(outDir, name), { recursive: true });
  }
  copyStaticFiles(outDir);
  writeDrawings(listedIcons(), outDir);
  writeHotReloadManifest(outDir);

  for (const folder of LIVE_FOLDERS) mirror(fromRoot(folder), path.join(outDir, folder));
  const options = { outDir, watch: {}, sourcemap: true, minify: false };
  return (await build({
    configFile: fromRoot("vite.config.ts"),
    build: options,
  })) as Rolldown.RolldownWatcher;
}

function writeHotReloadManifest(outDir: string): void {
  const manifest = readManifest();
  const paths = [...manifest.styles.map(({ src }) => src), ...LIVE_FOLDERS];
  const hotReload = { extensions: ["css", "hbs", "json"], paths };
  writeJson(path.join(outDir, "system.json"), { ...manifest, flags: { ...manifest.flags, hotReload } });
}

/** Copies only the file that changed, since Foundry reloads each file that is written. */
function mirror(from: string, to: string): void {
  watch(from, { recursive: true }, (_, file) => {
    if (!file) return;
    const source = statSync(path.join(from, file), { throwIfNoEntry: false });
    if (!source) rmSync(path.join(to, file), { recursive: true, force: true });
    else if (source.isFile()) cpSync(path.join(from, file), path.join(to, file));
  });
}
