/** Each budget, and the measurement that is held to it. */
import type { OpenTable } from "../../test/browser/support/with-tables.ts";
import { benchmarkImport } from "./import.ts";
import { measure, type Timing } from "./measure.ts";
import type { Section } from "./report.ts";
import * as scenarios from "./scenarios.ts";
import { fetchedBy, MOST_START_BYTES, totalOf } from "./size.ts";
import { worldOf, type Showcase } from "./worlds.ts";

const FRAME_MS = 16;
const MOST_GROWTH = 1.2;
const MOST_ZIP_BYTES = 2_000_000;
const COPIES = { usual: 5, large: 50 };
const SCALE = COPIES.large / COPIES.usual;

const CLICKS = [
  ["Fate: a roll", scenarios.fateRoll, FRAME_MS],
  ["Mafia: a move", scenarios.mafiaMove, FRAME_MS],
  ["Fate: the list of aspects", scenarios.aspectList, FRAME_MS],
  ["Fate: an invoke", scenarios.invoke, FRAME_MS],
  ["Fate: a sheet of 100 items", scenarios.fateSheet, 3 * FRAME_MS],
  ["Mafia: a sheet of 100 items", scenarios.mafiaSheet, 3 * FRAME_MS],
] as const;

const ms = (value: number): string => `${value.toFixed(1)} ms`;
const bytes = (value: number): string => value.toLocaleString("en");

export async function sizes(open: OpenTable, { world }: Showcase, zipBytes: number): Promise<Section> {
  const rows: Section["rows"] = [];
  const add = (label: string, size: number, most: number): void =>
    void rows.push({ cells: [label, bytes(size)], budget: { text: bytes(most), isMet: size <= most } });
  const worlds = {
    "an empty world": { firstRun: true },
    "a world in play": { world: structuredClone(world) },
  };
  for (const [where, options] of Object.entries(worlds)) {
    const table = await open(options);
    for (const [who, user] of [["A GM", "gm"] as const, ["A player", "player1"] as const])
      add(`${who} joins ${where}`, totalOf(await fetchedBy(await table.join(user), table)), MOST_START_BYTES);
    await table.close();
  }
  add("The zip", zipBytes, MOST_ZIP_BYTES);
  return { heading: "Size", columns: ["Fetched when", "Bytes, compressed"], rows };
}

export async function speed(open: OpenTable, showcase: Showcase): Promise<Section> {
  const tables = [];
  for (const copies of Object.values(COPIES)) tables.push(await open({ world: worldOf(showcase, copies) }));
  const seats = await Promise.all(tables.map((table) => table.join("gm")));
  const rows: Section["rows"] = [];
  const add = (label: string, timings: Timing[], mostGrowth?: number, mostMs?: number): void => {
    const [usual = NaN, large = NaN] = timings.map(({ idle }) => idle);
    const times = timings.map(({ shown, idle }) => `${shown.toFixed(1)} / ${ms(idle)}`);
    const text = [mostMs && `${mostMs} ms`, `×${mostGrowth}`].filter(Boolean).join(", ");
    const isMet =
      large <= usual * (mostGrowth ?? 0) && timings.every(({ shown }) => shown <= (mostMs ?? Infinity));
    const cells = [label, ...times, `×${(large / usual).toFixed(2)}`];
    rows.push({ cells, ...(mostGrowth && { budget: { text, isMet } }) });
  };

  for (const [label, scenario, most] of CLICKS)
    add(label, await measure(scenario, seats, { warmUp: 4, counted: 41 }), MOST_GROWTH, most);
  add(
    "Fate: the list, with every character",
    await measure(scenarios.wholeList, seats, { warmUp: 1, counted: 3 }),
  );
  // A second ending would find no rolls left to close.
  add("Fate: End Episode", await measure(scenarios.endEpisode, seats, { warmUp: 0, counted: 1 }), SCALE);

  await Promise.all(tables.map((table) => table.close()));
  return {
    heading: "Speed: until the result is shown / until the page is idle",
    columns: ["Action", "Usual world", "Ten times the size", "Growth"],
    rows,
  };
}

export async function firstClicks(open: OpenTable, showcase: Showcase): Promise<Section> {
  const rows: Section["rows"] = [];
  const games = {
    Fate: { "first sheet, of 100 items": scenarios.fateSheet, "first roll": scenarios.fateRoll },
    Mafia: { "first sheet, of 100 items": scenarios.mafiaSheet, "first move": scenarios.mafiaMove },
  };
  for (const [game, clicks] of Object.entries(games)) {
    const table = await open({ world: worldOf(showcase, COPIES.usual) });
    const seat = await table.join("gm");
    for (const [label, scenario] of Object.entries(clicks)) {
      const before = await fetchedBy(seat, table);
      const [timing] = await measure(scenario, [seat], { warmUp: 0, counted: 1 });
      const fetched = new Map([...(await fetchedBy(seat, table))].filter(([file]) => !before.has(file)));
      rows.push({
        cells: [
          `${game}: the ${label}`,
          ms(timing?.shown ?? NaN),
          String(fetched.size),
          bytes(totalOf(fetched)),
        ],
      });
    }
    await table.close();
  }
  return { heading: "First clicks", columns: ["Action", "Time", "Scripts fetched", "Bytes, gzipped"], rows };
}

export function importing(): Section {
  const timings = benchmarkImport();
  const slowest = timings.toSorted(
    (first, second) => Number(second.milliseconds[1]) - Number(first.milliseconds[1]),
  );
  return {
    heading: `Import: the slowest three of ${timings.length} awkward texts`,
    columns: ["Text", "An eighth of the limit", "At the size limit"],
    rows: slowest
      .slice(0, 3)
      .map(({ kind, milliseconds }) => ({ cells: [kind, ...milliseconds.map((each) => `${each} ms`)] })),
  };
}
