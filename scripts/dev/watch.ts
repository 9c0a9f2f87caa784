import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { build, type Rolldown } from "vite";
import { listedIcons, writeDrawings } from "../art/icons.ts";
import { copyStaticFiles, LIVE_FOLDERS, shipFile } from "../build/static-files.ts";
import { buildSystem } from "../build/system.ts";
import { writeJson } from "../lib/files.ts";
import { readManifest } from "../lib/manifest.ts";
import { fromRoot } from "../lib/paths.ts";

/** A running Foundry has the packs locked, and their entries point to the icons. */
const KEPT = ["packs", "icons"];

/** Keeps a build in step with the sources, until the function that it returns is called. */
export async function watchSystem(outDir: string): Promise<() => Promise<void>> {
  if (!existsSync(path.join(outDir, "packs"))) await buildSystem(outDir);
  for (const name of readdirSync(outDir)) {
    if (!KEPT.includes(name)) rmSync(path.join(outDir, name), { recursive: true });
  }
  copyStaticFiles(outDir);
  writeDrawings(listedIcons(), outDir);
  writeHotReloadManifest(outDir);

  const mirrors = LIVE_FOLDERS.map((folder) => mirror(fromRoot(folder), path.join(outDir, folder)));
  const bundler = (await build({
    configFile: fromRoot("vite.config.ts"),
    logLevel: "warn",
    build: { outDir, watch: {}, sourcemap: true, minify: false },
  })) as Rolldown.RolldownWatcher;

  return async () => {
    await Promise.all([bundler, ...mirrors].map((watcher) => watcher.close()));
  };
}

function writeHotReloadManifest(outDir: string): void {
  const manifest = readManifest();
  const paths = [...manifest.styles.map(({ src }) => src), ...LIVE_FOLDERS];
  const hotReload = { extensions: ["css", "hbs", "json"], paths };
  writeJson(path.join(outDir, "system.json"), { ...manifest, flags: { ...manifest.flags, hotReload } });
}

/** Copies only the file that changed, since Foundry reloads each file that is written. */
export function mirror(from: string, to: string): FSWatcher {
  const awaitWriteFinish = { stabilityThreshold: 100, pollInterval: 25 };
  return watch(".", { cwd: from, ignoreInitial: true, awaitWriteFinish }).on("all", (_, file) => {
    if (!/\.(hbs|json)$/.test(file)) return;
    try {
      if (existsSync(path.join(from, file))) shipFile(path.join(from, file), path.join(to, file));
      else rmSync(path.join(to, file), { force: true });
    } catch (error) {
      // A template that is saved half written must not end the watch.
      console.error((error as Error).message);
    }
  });
}
