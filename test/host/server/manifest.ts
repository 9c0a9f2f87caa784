import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { isNewerVersion } from "../core/utils/text.ts";
import { CORE_VERSIONS, type Generation, type Manifest } from "../shared/protocol.ts";

const KNOWN_KEYS =
  `id title description version compatibility authors url license readme bugs changelog media background
  flags scripts esmodules styles languages documentTypes packs packFolders socket grid primaryTokenAttribute
  secondaryTokenAttribute initiative manifest download relationships`.split(/\s+/);

function faultsOf(manifest: Manifest, folder: string): string[] {
  const files = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map(({ src }) => src),
    ...(manifest.languages ?? []).map((language) => language.path),
    ...(manifest.packs ?? []).map((pack) => pack.path ?? `packs/${pack.name}`),
  ];
  const types = Object.values(manifest.documentTypes ?? {}).flatMap((declared) =>
    Object.keys(declared ?? {}),
  );
  const unknownKeys = Object.keys(manifest).filter((key) => !KNOWN_KEYS.includes(key));
  return [
    ...["id", "title", "version"].filter((key) => !manifest[key]).map((key) => `"${key}" is required`),
    ...unknownKeys.map((key) => `"${key}" is not a manifest key`),
    ...files.filter((file) => !existsSync(path.join(folder, file))).map((file) => `${file} is missing`),
    ...(/^[\w-]*$/.test(manifest.id) ? [] : ["the id may hold only letters, digits, - and _"]),
    ...(types.includes("base") ? ['the type name "base" is reserved'] : []),
    ...(existsSync(path.join(folder, "template.json")) ? ["template.json is deprecated"] : []),
  ];
}

export function readManifest(folder: string): Manifest {
  const file = path.join(folder, "system.json");
  if (!existsSync(file)) throw new Error(`There is no system.json in ${folder}`);
  const manifest = JSON.parse(readFileSync(file, "utf8")) as Manifest;
  const faults = faultsOf(manifest, folder);
  if (faults.length > 0) throw new Error(`The system cannot be loaded: ${faults.join("; ")}`);
  return manifest;
}

export function checkCompatibility({ compatibility = {} }: Manifest, generation: Generation): void {
  const { minimum = "0", maximum = "999" } = compatibility;
  if (isNewerVersion(minimum, CORE_VERSIONS[generation]) || generation > parseInt(maximum)) {
    throw new Error(`The system does not support Foundry ${CORE_VERSIONS[generation]}`);
  }
}
