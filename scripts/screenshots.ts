/** Remakes the pictures of the README and the guides, by playing the sample world on the host. */
import { mkdirSync } from "node:fs";
import sharp, { type Sharp } from "sharp";
import { withTables } from "../test/browser/support/with-tables.ts";
import { fromRoot } from "./lib/paths.ts";
import { exchange } from "./pictures/exchange.ts";
import { newWorld, sampleWorld } from "./pictures/pictures.ts";

const FOLDER = "docs/pictures";

mkdirSync(fromRoot(FOLDER), { recursive: true });

async function save(name: string, image: Sharp): Promise<void> {
  const { size } = await image.toFile(fromRoot(FOLDER, name));
  console.log(`${FOLDER}/${name}: ${Math.round(size / 1000)} KB`);
}

await withTables(async (open) => {
  for (const lang of ["en", "ru"] as const) {
    for (const pictures of [newWorld, sampleWorld]) {
      const sample = pictures === sampleWorld;
      const table = await open({ lang, sample, firstRun: !sample });
      for await (const [name, image] of pictures(table, lang))
        await save(`${name}.${lang}.png`, sharp(image).png({ palette: true, dither: 0.5 }));
      await table.close();
    }
    const table = await open({ lang, sample: true });
    await save(`exchange.${lang}.gif`, await exchange(table, lang));
    await table.close();
  }
});
