import { readFileSync } from "node:fs";
import { filesIn, fromRoot } from "../../scripts/lib/paths.ts";

export function read(file: string) {
  return readFileSync(fromRoot(file), "utf8");
}

/** The path and the text of each of the project's files of one kind. */
export function sourcesIn(folder: string, suffix: string) {
  return filesIn(fromRoot(folder), suffix).map(
    (name) => [`${folder}/${name}`, read(`${folder}/${name}`)] as const,
  );
}
