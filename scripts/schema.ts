import { runCommand } from "./lib/command.ts";
import { writeFile } from "./lib/files.ts";
import { formatted } from "./lib/format.ts";
import { readManifest } from "./lib/manifest.ts";
import { fromRoot } from "./lib/paths.ts";
import { readPacks } from "./packs/sources.ts";
import { declarationsOf, templateOf } from "./schema/generate.ts";
import { loadRulesets } from "./schema/rulesets.ts";

async function writeFormatted(name: string, value: object): Promise<void> {
  writeFile(fromRoot(name), await formatted(name, JSON.stringify(value, null, 2)));
}

await runCommand(async () => {
  const rulesets = await loadRulesets();
  await writeFormatted("template.json", templateOf(rulesets));
  await writeFormatted("system.json", { ...readManifest(), ...declarationsOf(rulesets, readPacks()) });
  console.log("Wrote template.json and system.json");
});
