import { watchSystem } from "./dev/watch.ts";
import { runCommand } from "./lib/command.ts";
import { DIST } from "./lib/paths.ts";

await runCommand(async () => {
  await watchSystem(DIST);
  console.log("Rebuilding dist/ on each change, all but its packs. Ctrl+C stops.");
});
