import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { UserError } from "../lib/command.ts";
import { type Data, merge } from "../lib/data.ts";
import type { Translated } from "../lib/games.ts";
import { fromRoot, ROOT } from "../lib/paths.ts";
import { EntriesFile, FolderFile, PackFile, readYaml } from "./format.ts";

export interface FolderSource {
  /** Its directory, from the top of the pack. */
  path: string;
  parent: string | null;
  name: Translated;
}

export interface EntrySource {
  slug: string;
  file: string;
  folder: string | null;
  /** As written, over the defaults of its folders. */
  data: Data;
}

export interface PackSource {
  name: string;
  game: string;
  type: "Actor" | "Item" | "JournalEntry";
  label: Translated;
  gmOnly: boolean;
  folders: FolderSource[];
  entries: Map<string, EntrySource>;
}

/** Foundry lets folders in a compendium nest three deep. */
const DEEPEST_FOLDER = 3;

export function readPacks(root = fromRoot("packs")): PackSource[] {
  return listing(root).folders.map((name) => {
    const { defaults, ...declared } = readYaml(marker(path.join(root, name), "_pack.yaml"), PackFile);
    const game = name.replace(/-.*/, "");
    const pack: PackSource = { name, game, ...declared, folders: [], entries: new Map() };
    readFolder(pack, path.join(root, name), null, defaults);
    return pack;
  });
}

function readFolder(pack: PackSource, directory: string, folder: string | null, defaults: Data): void {
  const { files, folders } = listing(directory);
  for (const name of files.filter((file) => !["_pack.yaml", "_folder.yaml"].includes(file))) {
    const file = path.relative(ROOT, path.join(directory, name));
    if (!name.endsWith(".yaml")) throw new UserError(`${file}: a pack's files end in .yaml`);
    for (const [slug, data] of Object.entries(readYaml(path.join(directory, name), EntriesFile))) {
      const twin = pack.entries.get(slug);
      if (twin) throw new UserError(`${file}: "${slug}" is already in ${twin.file}`);
      pack.entries.set(slug, { slug, file, folder, data: merge(defaults, data) });
    }
  }
  for (const name of folders) {
    const inner = path.join(directory, name);
    const declared = readYaml(marker(inner, "_folder.yaml"), FolderFile);
    const innerPath = folder ? `${folder}/${name}` : name;
    if (innerPath.split("/").length > DEEPEST_FOLDER) {
      throw new UserError(`${path.relative(ROOT, inner)}: folders nest at most ${DEEPEST_FOLDER} deep`);
    }
    pack.folders.push({ path: innerPath, parent: folder, name: declared.name });
    readFolder(pack, inner, innerPath, merge(defaults, declared.defaults));
  }
}

function marker(directory: string, name: string): string {
  const file = path.join(directory, name);
  if (!existsSync(file)) throw new UserError(`${path.relative(ROOT, directory)} needs a ${name}`);
  return file;
}

function listing(directory: string): { files: string[]; folders: string[] } {
  const entries = readdirSync(directory, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  const names = (folders: boolean): string[] =>
    entries
      .filter((entry) => entry.isDirectory() === folders)
      .map(({ name }) => name)
      .sort();
  return { files: names(false), folders: names(true) };
}
