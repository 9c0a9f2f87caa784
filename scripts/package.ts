import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildSystem } from "./build/system.ts";
import { runCommand, UserError } from "./lib/command.ts";
import { ZIP_NAME } from "./lib/manifest.ts";
import { RELEASE } from "./lib/paths.ts";
import { packageSystem } from "./release/archive.ts";
import { faultsOf } from "./release/inspect.ts";
import { stampFor } from "./release/stamp.ts";

/** By renaming, so that another `npm start` never reads half a file. */
function publish(file: string): void {
  const target = path.join(RELEASE, path.basename(file));
  mkdirSync(RELEASE, { recursive: true });
  copyFileSync(file, `${target}.${process.pid}`);
  renameSync(`${target}.${process.pid}`, target);
}

await runCommand(async () => {
  const { values } = parseArgs({ options: { tag: { type: "string" }, repository: { type: "string" } } });
  const stamp = Object.keys(values).length ? stampFor(values.tag ?? "", values.repository ?? "") : {};

  // dist/ may be linked into a running Foundry, so the package has a build of its own.
  const staging = mkdtempSync(path.join(tmpdir(), "package-"));
  try {
    const built = path.join(staging, "system");
    await buildSystem(built);
    const written = packageSystem({ from: built, to: staging, stamp });
    const zip = readFileSync(written.zip);
    const faults = faultsOf(zip);
    if (faults.length) throw new UserError(["The package is not fit to release:", ...faults].join("\n  "));
    Object.values(written).forEach(publish);
    console.log(`Wrote release/system.json and release/${ZIP_NAME} (${Math.round(zip.length / 1000)} KB)`);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
});
