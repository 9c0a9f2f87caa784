import { runCommand } from "./lib/command.ts";
import { writeFile } from "./lib/files.ts";
import { fromRoot } from "./lib/paths.ts";
import { rulesPages } from "./packs/rules-pages.ts";
import { readPacks } from "./packs/sources.ts";

await runCommand(async () => {
  for (const [file, text] of await rulesPages(readPacks())) {
    writeFile(fromRoot(file), text);
    console.log(`Wrote ${file}`);
  }
});
