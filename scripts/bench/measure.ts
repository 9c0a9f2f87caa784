import type { Seat } from "../../test/browser/support/seat.ts";
import { CLOSE_SHEETS, type Scenario } from "./scenarios.ts";
import { Stopwatch } from "./stopwatch.ts";

const PATIENCE_MS = 20_000;

export interface Runs {
  /** Not counted: they let the browser compile templates and optimise. */
  warmUp: number;
  counted: number;
}

/** The median milliseconds at each seat. The seats take turns, so that a busy spell slows them alike. */
export async function measure(scenario: Scenario, seats: Seat[], runs: Runs): Promise<number[]> {
  const timed = [];
  for (const seat of seats) {
    await perform(seat, CLOSE_SHEETS);
    timed.push({ seat, stopwatch: await Stopwatch.start(seat.page) });
  }
  for (let run = 0; run < runs.warmUp + runs.counted; run++)
    for (const { seat, stopwatch } of timed) await runOnce(scenario, seat, stopwatch);

  const laps = await Promise.all(timed.map(({ stopwatch }) => stopwatch.stop()));
  const medians = laps.map((each) => median(each.slice(runs.warmUp)));
  if (!medians.every((each) => each > 0)) throw new Error(`The profile shows nothing of ${scenario.act}`);
  return medians;
}

async function runOnce({ prepare, act, proof, tidy }: Scenario, seat: Seat, watch: Stopwatch): Promise<void> {
  for (const step of prepare) await perform(seat, step);
  await watch.lap(async () => {
    await perform(seat, act);
    // A page looks idle while the browser compiles a script that it has just fetched.
    await seat.page.waitForFunction(proof, null, { polling: 20, timeout: PATIENCE_MS }).catch(async () => {
      throw new Error(
        `${act} did not lead to ${proof}. The page said: ${String(await seat.notifications())}`,
      );
    });
    await seat.quiet();
  });
  if (tidy) await perform(seat, tidy);
}

/** Resolves once the page has done all that follows from the script, late redraws included. */
async function perform(seat: Seat, script: string): Promise<void> {
  await seat.page.evaluate(`(async () => void (await (${script})))()`);
  await seat.quiet();
}

function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)] ?? NaN;
}
