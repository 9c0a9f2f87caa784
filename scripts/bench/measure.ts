import type { Seat } from "../../test/browser/support/seat.ts";
import { CLOSE_SHEETS, type Scenario } from "./scenarios.ts";
import { Stopwatch } from "./stopwatch.ts";

const PATIENCE_MS = 120_000;

/** Milliseconds from the click. */
export interface Timing {
  shown: number;
  idle: number;
}

export interface Runs {
  /** Not counted: they let the browser compile templates and optimise. */
  warmUp: number;
  counted: number;
}

/** The median milliseconds at each seat. The seats take turns, so that a busy spell slows them alike. */
export async function measure(scenario: Scenario, seats: Seat[], runs: Runs): Promise<Timing[]> {
  const timed = [];
  for (const seat of seats) {
    await perform(seat, CLOSE_SHEETS);
    timed.push({ seat, stopwatch: await Stopwatch.start(seat.page) });
  }
  for (let run = 0; run < runs.warmUp + runs.counted; run++)
    for (const { seat, stopwatch } of timed) await runOnce(scenario, seat, stopwatch);

  const laps = await Promise.all(timed.map(({ stopwatch }) => stopwatch.stop()));
  const timings = laps.map((each) => timingOf(each.slice(2 * runs.warmUp)));
  if (!timings.every(({ shown }) => shown > 0))
    throw new Error(`The profile shows nothing of ${scenario.act}`);
  return timings;
}

/** Each run is two laps: until its result is shown, and from then until the page is idle. */
function timingOf(laps: number[]): Timing {
  const shown = laps.filter((_, index) => index % 2 === 0);
  const idle = shown.map((time, run) => time + (laps[2 * run + 1] ?? NaN));
  return { shown: median(shown), idle: median(idle) };
}

async function runOnce({ prepare, act, proof, tidy }: Scenario, seat: Seat, watch: Stopwatch): Promise<void> {
  for (const step of prepare) await perform(seat, step);
  await watch.lap(async () => {
    await evaluate(seat, act);
    await seat.page.waitForFunction(proof, null, { polling: 5, timeout: PATIENCE_MS }).catch(async () => {
      throw new Error(
        `${act} did not lead to ${proof}. The page said: ${String(await seat.notifications())}`,
      );
    });
  });
  await watch.lap(seat.quiet);
  if (tidy) await perform(seat, tidy);
}

/** Resolves once the page has done all that follows from the script, late redraws included. */
async function perform(seat: Seat, script: string): Promise<void> {
  await evaluate(seat, script);
  await seat.quiet();
}

function evaluate(seat: Seat, script: string): Promise<void> {
  return seat.page.evaluate(`(async () => void (await (${script})))()`);
}

export function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)] ?? NaN;
}
