/** Remakes the pictures of the README and the guides, by playing the sample world on the host. */
import { mkdirSync } from "node:fs";
import sharp from "sharp";
import { withTables } from "../test/browser/support/with-tables.ts";
import { fromRoot } from "./lib/paths.ts";
import { newWorld, sampleWorld } from "./pictures/pictures.ts";

const FOLDER = "docs/pictures";

mkdirSync(fromRoot(FOLDER), { recursive: true });

await withTables(async (open) => {
  for (const lang of ["en", "ru"] as const) {
    for (const pictures of [newWorld, sampleWorld]) {
      const sample = pictures === sampleWorld;
      const table = await open({ lang, sample, firstRun: !sample });
      for await (const [name, image] of pictures(table, lang)) {
        const file = `${FOLDER}/${name}.${lang}.png`;
        const { size } = await sharp(image).png({ palette: true, dither: 0.5 }).toFile(fromRoot(file));
        console.log(`${file}: ${Math.round(size / 1000)} KB`);
      }
      await table.close();
    }
  }
});
