import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesIn, fromRoot } from "../lib/paths.ts";
import { qualifyNames } from "./templates.ts";

/** Folders that are shipped file by file, and that Foundry can reload while it runs. */
export const LIVE_FOLDERS = ["templates", "lang"];

export function copyStaticFiles(outDir: string): void {
  const live = LIVE_FOLDERS.flatMap((folder) => filesIn(fromRoot(folder)).map((file) => `${folder}/${file}`));
  for (const name of [...live, "system.json", "LICENSE", "CREDITS.md", "README.md"])
    shipFile(fromRoot(name), path.join(outDir, name));
}

export function shipFile(from: string, to: string): void {
  if (!from.endsWith(".hbs")) return cpSync(from, to);
  mkdirSync(path.dirname(to), { recursive: true });
  writeFileSync(to, shippedTemplate(from));
}

function shippedTemplate(file: string): string {
  try {
    return qualifyNames(readFileSync(file, "utf8"));
  } catch (cause) {
    throw new Error(`${file} is not a valid template. ${(cause as Error).message}`, { cause });
  }
}
