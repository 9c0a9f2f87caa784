import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { filesIn, fromRoot } from "../lib/paths.ts";

const FONTS = fromRoot("node_modules/@fontsource");

/** The Fontsource families whose files are among these. */
export function familiesOf(fontFiles: string[]): string[] {
  return readdirSync(FONTS).filter((family) =>
    filesIn(path.join(FONTS, family, "files")).some((file) => fontFiles.includes(file)),
  );
}

/** The Open Font License asks that each font travels with its own copy. */
export function copyFontLicences(outDir: string): void {
  for (const family of familiesOf(filesIn(path.join(outDir, "fonts")))) {
    cpSync(path.join(FONTS, family, "LICENSE"), path.join(outDir, "licenses", `${family}.txt`));
  }
}
