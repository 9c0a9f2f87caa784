import { readFileSync, rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildSystem } from "./build/system.ts";
import { runCommand, UserError } from "./lib/command.ts";
import { ZIP_NAME } from "./lib/manifest.ts";
import { packageSystem } from "./release/archive.ts";
import { faultsOf } from "./release/inspect.ts";
import { stampFor } from "./release/stamp.ts";

await runCommand(async () => {
  const { tag, repository } = parseArgs({
    options: { tag: { type: "string" }, repository: { type: "string" } },
  }).values;
  const stamp = (tag ?? repository) === undefined ? {} : stampFor(tag ?? "", repository ?? "");

  await buildSystem();
  const written = packageSystem({ stamp });
  const zip = readFileSync(written.zip);
  const faults = faultsOf(zip);
  if (faults.length) {
    for (const file of Object.values(written)) rmSync(file);
    throw new UserError(["The package is not fit to release:", ...faults].join("\n  "));
  }
  console.log(`Wrote release/system.json and release/${ZIP_NAME} (${Math.round(zip.length / 1000)} KB)`);
});
