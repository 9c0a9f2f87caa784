import { readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { readJson, writeFile, writeJson } from "../lib/files.ts";
import { type Manifest, ZIP_NAME } from "../lib/manifest.ts";
import { DIST, filesIn, RELEASE } from "../lib/paths.ts";

/** LevelDB's lock and its diary are made anew whenever a pack is opened. */
const LEVELDB_LITTER = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

export interface PackageOptions {
  from?: string;
  to?: string;
  /** Manifest fields to set in both copies of system.json, such as the version and the URLs. */
  stamp?: Partial<Manifest>;
}

/** Zips a built system, with system.json at the top of the zip and a copy beside it. */
export function packageSystem({ from = DIST, to = RELEASE, stamp }: PackageOptions = {}): {
  manifest: string;
  zip: string;
} {
  const written = { manifest: path.join(to, "system.json"), zip: path.join(to, ZIP_NAME) };
  writeJson(written.manifest, { ...(readJson(path.join(from, "system.json")) as Manifest), ...stamp });

  const names = filesIn(from).filter((name) => !LEVELDB_LITTER.test(name));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(path.join(from, name))]));
  writeFile(written.zip, zipSync({ ...files, "system.json": readFileSync(written.manifest) }, { level: 9 }));
  return written;
}
