/** Times the system's script in a page. docs/performance.md explains the method. */
import type { CDPSession, Page } from "playwright-core";
import { SYSTEM_ID } from "../lib/manifest.ts";

const SAMPLE_MICROSECONDS = 200;

type Owner = "system" | "host" | "idle";

interface ProfileNode {
  id: number;
  callFrame: { functionName: string; url: string };
  children?: number[];
}

interface Profile {
  nodes: ProfileNode[];
  startTime: number;
  samples?: number[];
  timeDeltas?: number[];
}

/** `at` is on the profiler's clock, in microseconds. */
interface Reading {
  at: number;
  cpuMilliseconds: number;
}

export class Stopwatch {
  readonly #session: CDPSession;
  readonly #laps: [start: Reading, end: Reading][] = [];

  private constructor(session: CDPSession) {
    this.#session = session;
  }

  static async start(page: Page): Promise<Stopwatch> {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
    await session.send("Profiler.start");
    return new Stopwatch(session);
  }

  async lap(action: () => Promise<unknown>): Promise<void> {
    const start = await this.#read();
    await action();
    this.#laps.push([start, await this.#read()]);
  }

  /** The system's milliseconds in each lap: the thread's CPU time, by the system's share of the busy samples. */
  async stop(): Promise<number[]> {
    const { profile } = await this.#session.send("Profiler.stop");
    await this.#session.detach();
    const samples = samplesOf(profile);
    return this.#laps.map(([start, end]) => {
      const busy = samples.filter(({ at, owner }) => at >= start.at && at <= end.at && owner !== "idle");
      const own = busy.filter(({ owner }) => owner === "system");
      return ((end.cpuMilliseconds - start.cpuMilliseconds) * own.length) / Math.max(1, busy.length);
    });
  }

  async #read(): Promise<Reading> {
    const { metrics } = await this.#session.send("Performance.getMetrics");
    const seconds = (wanted: string): number => metrics.find(({ name }) => name === wanted)?.value ?? NaN;
    return { at: seconds("Timestamp") * 1e6, cpuMilliseconds: seconds("TaskDuration") * 1e3 };
  }
}

function samplesOf({
  nodes,
  startTime,
  samples = [],
  timeDeltas = [],
}: Profile): { at: number; owner: Owner }[] {
  const owners = ownersOf(nodes);
  let at = startTime;
  return samples.map((id, index) => ({
    at: (at += timeDeltas[index] ?? 0),
    owner: owners.get(id) ?? "host",
  }));
}

/** A function belongs to its script, a built-in to its caller, and all that a template does to the system. */
function ownersOf(nodes: ProfileNode[]): Map<number, Owner> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const owners = new Map<number, Owner>();
  const visit = (node: ProfileNode | undefined, caller: Owner, underTemplate: boolean): void => {
    if (!node) return;
    const { functionName, url } = node.callFrame;
    const inTemplate = underTemplate || functionName === "renderTemplate";
    let owner = url === "" ? caller : "host";
    if (inTemplate || url.includes(`/systems/${SYSTEM_ID}/`)) owner = "system";
    owners.set(node.id, functionName === "(idle)" ? "idle" : owner);
    for (const child of node.children ?? []) visit(byId.get(child), owner, inTemplate);
  };
  visit(nodes[0], "host", false);
  return owners;
}
