import { buildSystem } from "./build/system.ts";
import { runCommand } from "./lib/command.ts";

await runCommand(async () => {
  await buildSystem();
  console.log("Built dist/");
});
