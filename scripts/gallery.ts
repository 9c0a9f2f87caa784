/** Photographs the tour of every screen, in both themes and at both sizes, for someone to look through. */
import { mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { crowdedWorld, emptyWorld } from "../test/browser/access/screens/index.ts";
import { withTables } from "../test/browser/support/with-tables.ts";
import { runCommand, UserError } from "./lib/command.ts";
import { fromRoot } from "./lib/paths.ts";
import { contactSheets } from "./pictures/contact-sheets.ts";
import { shotsOf } from "./pictures/shots.ts";

const FOLDER = ".cache/gallery";
const LANGUAGES = ["ru", "en"] as const;

await runCommand(async () => {
  const { values } = parseArgs({ options: { lang: { type: "string" }, only: { type: "string" } } });
  const languages = LANGUAGES.filter((lang) => lang === (values.lang ?? lang));
  if (languages.length === 0) throw new UserError("--lang is ru or en");
  const wanted = values.only?.split(",") ?? [""];

  mkdirSync(fromRoot(FOLDER), { recursive: true });

  await withTables(async (open) => {
    for (const lang of languages) {
      const table = await open({ lang, firstRun: true });
      const gm = await table.join("gm");
      for (const tour of [emptyWorld(gm), crowdedWorld(table, gm, lang)]) {
        for await (const [name, subject] of tour) {
          if (!wanted.some((part) => name.includes(part))) continue;
          for (const [index, sheet] of (await contactSheets(await shotsOf(subject))).entries()) {
            const file = `${FOLDER}/${name.replaceAll(" ", "-")}-${index + 1}.${lang}.png`;
            await sheet.toFile(fromRoot(file));
            console.log(file);
          }
        }
      }
      await table.close();
    }
  });
});
