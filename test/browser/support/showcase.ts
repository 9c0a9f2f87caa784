/**
 * A world at one table, with cards open and settled. With `fillForum`, it has every type of actor, item and card.
 *
 *     const gm = await table.join("gm");
 *     const cards = await fillShowcase(table, gm, { lang: "ru", texts: "crowded" });
 *     const sheet = await player.openSheet(UUIDS.anna);
 *
 * Player 1 owns Anna and Tony, and player 2 owns Boris and Vito. To fill several tables, fill one and pass
 * `table.saveWorld()` to the others.
 */
import { Backstage } from "./requests.ts";
import type { Seat } from "./seat.ts";
import { fateActors, fateItems } from "./showcase/fate-documents.ts";
import { playFate } from "./showcase/fate-play.ts";
import { mafiaActors, mafiaItems } from "./showcase/mafia-documents.ts";
import { playMafia } from "./showcase/mafia-play.ts";
import { wordsFor, type ShowcaseOptions } from "./showcase/words.ts";
import type { Table } from "./table-core.ts";

export { fillForum } from "./showcase/forum.ts";
export { UUIDS } from "./showcase/uuids.ts";
export { MARKUP, SECRET } from "./showcase/words.ts";

export type ShowcaseCards = Awaited<ReturnType<typeof fillShowcase>>;

/** The actors and items alone, with an empty chat. */
export async function fillCast(table: Table, gm: Seat, options: ShowcaseOptions = {}): Promise<void> {
  const backstage = new Backstage(table, gm);
  const words = wordsFor(options);
  await gm.setSetting("fateCompels", true);
  await backstage.create("Item", [...fateItems(words), ...mafiaItems(words)]);
  await backstage.create("Actor", [...fateActors(words), ...mafiaActors(words)]);
  await table.quiet();
}

/** Gives the UUIDs of the cards, by what each shows. */
export async function fillShowcase(table: Table, gm: Seat, options: ShowcaseOptions = {}) {
  await fillCast(table, gm, options);
  const backstage = new Backstage(table, gm);
  const words = wordsFor(options);
  const cards = { ...(await playFate(backstage, words)), ...(await playMafia(backstage, words)) };
  await table.quiet();
  return cards;
}
