import { buildSystem } from "./build/system.ts";
import { runCommand } from "./lib/command.ts";
import { ZIP_NAME } from "./lib/manifest.ts";
import { packageSystem } from "./release/archive.ts";

await runCommand(async () => {
  await buildSystem();
  packageSystem();
  console.log(`Wrote release/system.json and release/${ZIP_NAME}`);
});
