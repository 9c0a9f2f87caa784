import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Seat } from "../../test/browser/support/seat.ts";
import type { Table } from "../../test/browser/support/table-core.ts";
import { SYSTEM_ID } from "../lib/manifest.ts";

/** What Fate Core Official loads at start. */
export const MOST_START_BYTES = 143_000;

const SCRIPT_OR_STYLE = new RegExp(`/systems/${SYSTEM_ID}/([^?]+\\.(?:js|css))(?:\\?|$)`);

/** A browser stops listing what it has fetched at this many files. */
const LISTED_AT_MOST = 250;

/** The system's scripts and styles that the page has fetched so far, each with its size gzipped. */
export async function fetchedBy(seat: Seat, table: Table): Promise<Map<string, number>> {
  await table.quiet();
  const urls = await seat.page.evaluate<string[]>(
    'performance.getEntriesByType("resource").map(({ name }) => name)',
  );
  if (urls.length >= LISTED_AT_MOST) throw new Error("The page has fetched more files than it lists");
  const files = urls.flatMap((url) => SCRIPT_OR_STYLE.exec(url)?.[1] ?? []);
  const gzipped = (file: string): number =>
    gzipSync(readFileSync(path.join(table.host.system.folder, file))).length;
  return new Map(files.map((file) => [file, gzipped(file)]));
}

export function totalOf(files: Map<string, number>): number {
  return [...files.values()].reduce((sum, bytes) => sum + bytes, 0);
}
