import { readJson } from "./files.ts";
import { fromRoot } from "./paths.ts";

export interface PackDeclaration {
  name: string;
  label: string;
  path: string;
  type: string;
  system: string;
  ownership: Record<string, string>;
  flags: Record<string, { game: string; lang: string }>;
}

export interface PackFolder {
  name: string;
  sorting: "a" | "m";
  color: string;
  packs: string[];
}

export type DocumentTypes = Record<string, Record<string, { htmlFields?: string[] }>>;

/** The parts of system.json that the scripts read or write. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string; verified: string };
  license: string;
  readme: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { lang: string; path: string }[];
  documentTypes: DocumentTypes;
  packs: PackDeclaration[];
  packFolders?: PackFolder[];
  flags?: Record<string, unknown>;
  url?: string;
  bugs?: string;
  manifest?: string;
  download?: string;
}

export function readManifest(): Manifest {
  return readJson(fromRoot("system.json")) as Manifest;
}

export const SYSTEM_ID = readManifest().id;
export const ZIP_NAME = `${SYSTEM_ID}.zip`;

/** The files that Foundry will ask for because the manifest names them. */
export function filesNamedBy(manifest: Manifest): string[] {
  return [
    manifest.license,
    manifest.readme,
    ...manifest.esmodules,
    ...manifest.styles.map((style) => style.src),
    ...manifest.languages.map((language) => language.path),
    // A pack is a LevelDB folder, and CURRENT is the file that makes it one.
    ...manifest.packs.map((pack) => `${pack.path}/CURRENT`),
  ];
}
