import path from "node:path";
import * as v from "valibot";
import { writeFile } from "../lib/files.ts";
import { fromRoot } from "../lib/paths.ts";
import { Icon, readYaml } from "../packs/format.ts";
import { drawBadge, drawTile } from "./draw.ts";

const Names = v.record(v.string(), Icon);
const IconList = v.record(v.string(), v.strictObject({ types: Names, status: Names, shortcuts: Names }));

/** Drawings by their path in the system. */
export type Drawings = Map<string, string>;

/** The default icon of each type, and the icon of each status and hotbar shortcut. */
export function listedIcons(): Drawings {
  const drawings: Drawings = new Map();
  for (const [game, { types, status, shortcuts }] of Object.entries(
    readYaml(fromRoot("packs/icons.yaml"), IconList),
  )) {
    for (const [type, name] of Object.entries(types))
      drawings.set(`icons/types/${type}.svg`, drawTile(game, name));
    for (const [id, name] of Object.entries(status))
      drawings.set(`icons/status/${id}.svg`, drawBadge(game, name));
    for (const [key, name] of Object.entries(shortcuts))
      drawings.set(`icons/shortcuts/${key}.svg`, drawTile(game, name));
  }
  return drawings;
}

export function writeDrawings(drawings: Drawings, outDir: string): void {
  for (const [file, svg] of drawings) writeFile(path.join(outDir, file), svg);
}
