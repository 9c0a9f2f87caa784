import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { writeDrawings } from "../art/icons.ts";
import { writeJson } from "../lib/files.ts";
import type { Assembly } from "./assemble.ts";

/** Writes each compendium as a LevelDB under `packs/`, and the icons that they use. */
export async function compile({ compendia, drawings }: Assembly, outDir: string): Promise<void> {
  writeDrawings(drawings, outDir);
  // The compiler takes only a folder of files, one for each document.
  const staging = mkdtempSync(path.join(tmpdir(), "packs-"));
  try {
    await Promise.all(
      [...compendia].map(([name, documents]) => {
        const source = path.join(staging, name);
        mkdirSync(source);
        for (const document of documents) writeJson(path.join(source, `${document._id}.json`), document);
        return compilePack(source, path.join(outDir, "packs", name));
      }),
    );
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
