/** Remakes the pictures of the README and the guides, by playing the sample world on the host. */
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import sharp from "sharp";
import { launchBrowser } from "../test/browser/support/browser.ts";
import { buildStage } from "../test/browser/support/global-setup.ts";
import { Table } from "../test/browser/support/table-core.ts";
import { fromRoot } from "./lib/paths.ts";
import { newWorld, sampleWorld } from "./pictures/pictures.ts";

const FOLDER = "docs/pictures";

const scratch = mkdtempSync(path.join(tmpdir(), "fate-and-family-"));
const stage = await buildStage(scratch);
const browser = await launchBrowser(stage.browser);
mkdirSync(fromRoot(FOLDER), { recursive: true });

for (const lang of ["en", "ru"] as const) {
  for (const pictures of [newWorld, sampleWorld]) {
    const sample = pictures === sampleWorld;
    const table = await Table.open(stage, browser, { lang, sample, firstRun: !sample });
    for await (const [name, image] of pictures(table, lang)) {
      const file = `${FOLDER}/${name}.${lang}.png`;
      const { size } = await sharp(image).png({ palette: true, dither: 0.5 }).toFile(fromRoot(file));
      console.log(`${file}: ${Math.round(size / 1000)} KB`);
    }
    const errors = table.takeErrors();
    if (errors.length > 0) throw new Error(errors.join("\n"));
    await table.close();
  }
}

await browser.close();
rmSync(scratch, { recursive: true });
