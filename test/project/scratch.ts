import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { writeFile } from "../../scripts/lib/files.ts";

/** A folder that holds these files, and is removed when the test ends. */
export function scratch(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "fate-and-family-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFile(path.join(folder, name), content);
  return folder;
}
