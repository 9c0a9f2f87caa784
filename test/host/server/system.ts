import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { CORE_VERSIONS, type Generation, type Manifest, type PackContents } from "../shared/protocol.ts";
import { checkCompatibility, readManifest } from "./manifest.ts";
import { checkCoreVersions, readPack } from "./packs.ts";

export interface InstalledSystem {
  folder: string;
  manifest: Manifest;
  packs: PackContents[];
  /** What the file picker offers. */
  images: string[];
  /** Their paths in the folder. */
  templates: string[];
  uninstall: () => void;
}

type Contents = Omit<InstalledSystem, "uninstall">;

const alreadyRead = new Map<string, Contents>();

export function unzipInto(zip: string, folder: string): void {
  for (const [name, content] of Object.entries(unzipSync(readFileSync(zip)))) {
    const file = path.join(folder, name);
    if (!file.startsWith(folder + path.sep))
      throw new Error(`${zip} holds a path that leaves its folder: ${name}`);
    if (name.endsWith("/")) continue;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}

async function readSystem(folder: string, generation: Generation): Promise<Contents> {
  const manifest = readManifest(folder);
  checkCompatibility(manifest, generation);
  const packs = await Promise.all((manifest.packs ?? []).map((pack) => readPack(folder, pack)));
  for (const { documents } of packs) checkCoreVersions(documents, CORE_VERSIONS[generation]);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) =>
    file.replaceAll(path.sep, "/"),
  );
  const images = files
    .filter((file) => /\.(svg|png|webp|jpe?g)$/.test(file))
    .map((file) => `systems/${manifest.id}/${file}`);
  const templates = files.filter((file) => /\.(hbs|html)$/.test(file));
  return { folder, manifest, packs, images, templates };
}

/** Loads a built system from a folder or a zip, and refuses one that Foundry would refuse or warn about. */
export async function installSystem(
  source: string,
  generation: Generation,
  { cached = false } = {},
): Promise<InstalledSystem> {
  if (!existsSync(source)) throw new Error(`There is no system at ${source}`);
  const isZip = statSync(source).isFile();
  const folder = isZip ? mkdtempSync(path.join(tmpdir(), "host-system-")) : path.resolve(source);
  const uninstall = (): void => {
    if (isZip) rmSync(folder, { recursive: true, force: true });
  };
  try {
    if (isZip) unzipInto(source, folder);
    const key = `${folder} ${String(generation)}`;
    const contents = alreadyRead.get(key) ?? (await readSystem(folder, generation));
    if (cached) alreadyRead.set(key, contents);
    return { ...contents, uninstall };
  } catch (error) {
    uninstall();
    throw error;
  }
}
