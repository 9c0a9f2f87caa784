import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { filesNamedBy, type Manifest } from "../lib/manifest.ts";

const LARGEST_ZIP = 2_000_000;

/** How the build's scripts import each other, and how its styles name fonts and pictures. */
const REFERENCES: Record<string, RegExp> = {
  ".js": /\b(?:from|import)\s*\(?["'`](\.\.?\/[^"'`]+)/g,
  ".css": /\burl\(["']?(?!["']|data:|#|%23)([^"')?#]+)/g,
};

/** Whatever would go wrong for someone who installs this zip. */
export function faultsOf(zip: Uint8Array): string[] {
  const files = unzipSync(zip);
  if (!files["system.json"]) return ["system.json is not at the top of the zip"];
  const manifest = JSON.parse(strFromU8(files["system.json"])) as Manifest;

  const needed = new Set([...filesNamedBy(manifest), ...Object.entries(files).flatMap(referencesOf)]);
  const faults = [...needed].filter((file) => !files[file]).map((file) => `${file} is missing`);
  if (files["template.json"]) faults.push("template.json would erase the manifest's htmlFields");
  if (manifest.flags?.hotReload) faults.push("the manifest is that of a development build");
  if (zip.length > LARGEST_ZIP)
    faults.push(`the zip is ${zip.length} bytes, over the limit of ${LARGEST_ZIP}`);
  return faults;
}

function referencesOf([name, content]: [string, Uint8Array]): string[] {
  const pattern = REFERENCES[path.extname(name)];
  if (!pattern) return [];
  return [...strFromU8(content).matchAll(pattern)].map(([, reference = ""]) =>
    path.posix.join(path.posix.dirname(name), reference),
  );
}
