import { cpSync } from "node:fs";
import path from "node:path";
import { fromRoot } from "../lib/paths.ts";

/** Folders that are shipped as they are written, and that Foundry can reload while it runs. */
export const LIVE_FOLDERS = ["templates", "lang"];

export function copyStaticFiles(outDir: string): void {
  for (const name of [...LIVE_FOLDERS, "system.json", "LICENSE", "CREDITS.md", "README.md"]) {
    cpSync(fromRoot(name), path.join(outDir, name), { recursive: true });
  }
}
