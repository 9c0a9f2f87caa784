import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = fromRoot("dist");
export const RELEASE = fromRoot("release");

export function fromRoot(...parts: string[]): string {
  return path.join(ROOT, ...parts);
}

/** Every file below a folder, sorted, as a relative path with forward slashes on any platform. */
export function filesIn(folder: string, suffix = ""): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesIn(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
        : [entry.name],
    )
    .filter((file) => file.endsWith(suffix))
    .sort();
}
