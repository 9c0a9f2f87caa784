/** Every screen of the system. `screens.test.ts` fails while a template is missing from this tour. */
import type { Seat } from "../../support/seat.ts";
import { fillShowcase, UUIDS } from "../../support/showcase.ts";
import type { Table } from "../../support/table-core.ts";
import { applications } from "./applications.ts";
import { byTheBook } from "./by-the-book.ts";
import { cards } from "./cards.ts";
import { dialogs } from "./dialogs.ts";
import { episodes } from "./episodes.ts";
import { mafiaTable } from "./mafia-table.ts";
import { crowdedSheets, emptySheets } from "./sheets.ts";
import type { Tour } from "./tour.ts";
import {
  firstRun,
  gmScreens,
  importing,
  insertions,
  log,
  selfCheck,
  selfCheckResults,
  strangersSheets,
} from "./windows.ts";

/** Starts at a table opened with `firstRun`. */
export async function* emptyWorld(gm: Seat): Tour {
  yield* firstRun(gm);
  yield* gmScreens(gm, "empty");
  yield* importing(gm);
  yield* selfCheck(gm);
  yield* emptySheets(gm);
}

/** Every name is 80 characters long. */
export async function* crowdedWorld(table: Table, gm: Seat, lang: "en" | "ru"): Tour {
  await fillShowcase(table, gm, { lang, texts: "crowded" });
  yield* cards(gm);
  yield* gmScreens(gm, "crowded");
  yield* log(gm);

  const player = await table.join("player1");
  await player.closeWindows();
  yield* cards(player);
  yield* strangersSheets(player);
  yield* applications(gm, player);
  yield* selfCheckResults(gm);
  await player.leave();

  // axe reads the whole page on every run, and is several times faster without the log.
  await gm.page.evaluate("ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {})");
  await gm.update(UUIDS.vito, { system: { status: "arrested", advances: 1, wounds: { value: 3 } } });
  await gm.update(UUIDS.tony, { system: { traumasDue: 1 } });
  yield* crowdedSheets(gm);
  yield* dialogs(gm);
  yield* insertions(gm);
  yield* byTheBook(gm);
  yield* episodes(gm);
  yield* mafiaTable(gm);
}
