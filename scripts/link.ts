import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildSystem } from "./build/system.ts";
import { linkSystem } from "./dev/link.ts";
import { runCommand, UserError } from "./lib/command.ts";
import { DIST } from "./lib/paths.ts";

await runCommand(async () => {
  const [folder, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (!folder || extra.length) throw new UserError('Usage: npm run link -- "<Foundry data folder>"');
  if (!existsSync(DIST)) await buildSystem();
  // npm runs scripts from the top of the project, and keeps the folder that the user was in as INIT_CWD.
  const link = linkSystem(DIST, path.resolve(process.env.INIT_CWD ?? ".", folder));
  console.log(`Linked ${link} to dist/. Restart Foundry to see the system.`);
});
