import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { HeldWrite, WriteFilter } from "../../host/server/faults.ts";
import { type Host, startHost } from "../../host/server/host.ts";
import type { Data } from "../../host/shared/data.ts";
import type { Generation, Traffic, World } from "../../host/shared/protocol.ts";
import { USER_IDS, type UserName } from "../../host/shared/users.ts";
import { type Access, createActors } from "./casting.ts";
import { ConnectedPage } from "./connected-page.ts";
import { Seat } from "./seat.ts";
import type { Stage } from "./stage.ts";
import { type Translate, translator } from "./translate.ts";
import { PATIENCE, type Windows } from "./windows.ts";

export interface Viewer {
  lang?: "en" | "ru";
  theme?: "light" | "dark";
}

export interface TableOptions extends Viewer {
  generation?: Generation;
  /** Start with the actors of the system's packs. */
  sample?: boolean;
  world?: World;
  /** Leave the GM to be asked which game this is. */
  firstRun?: boolean;
  diceSoNice?: boolean;
  /** Another system's folder, for testing the host itself. */
  system?: string;
}

const WELCOMED = { _id: "welcomed00000000", key: "fate-and-family.welcomed", value: "true" };

/** A running host and the pages that have joined it. It knows nothing of Vitest, so scripts can use it too. */
export class Table {
  readonly t: Translate;
  readonly #errors: string[] = [];
  readonly #firstPages = new Map<UserName, Page>();
  #seats: Seat[] = [];
  #closed = false;

  private constructor(
    readonly host: Host,
    private readonly windows: Windows,
    private readonly options: TableOptions,
  ) {
    this.t = translator(host.system, options.lang ?? "en");
  }

  static async open(stage: Stage, windows: Windows, options: TableOptions = {}): Promise<Table> {
    const client = readFileSync(stage.client, "utf8");
    const settings = { system: stage.system, ...options, empty: !options.sample, cached: !options.system };
    // Only a lit browser reports its requests.
    const trackImports = !windows.launched.lit;
    const start = (port: number) => startHost({ ...settings, client, port, trackImports });
    const host = await start(windows.port).catch(() => start(0));
    windows.port = Number(new URL(host.url).port);
    if (!options.firstRun && !options.system) host.world.Setting ??= [WELCOMED];
    return new Table(host, windows, options);
  }

  get seats(): Seat[] {
    return (this.#seats = this.#seats.filter(({ page }) => !page.isClosed()));
  }

  /** Opens a page as this user. Joining twice gives a second tab of the same browser. */
  async join(user: UserName, viewer: Viewer = {}): Promise<Seat> {
    const { lang = "en", theme = "light" } = { ...this.options, ...viewer };
    const page = await (this.#firstPages.get(user)?.context().newPage() ?? this.windows.take());
    if (!this.#firstPages.has(user)) this.#firstPages.set(user, page);
    const session = await this.windows.launched.sessions.of(page);
    const connection = new ConnectedPage(page, session, (error) => this.#errors.push(`${user}: ${error}`));
    await connection.load(`${this.host.url}/?user=${user}&lang=${lang}&theme=${theme}`);
    const seat = new Seat(user, translator(this.host.system, lang), connection, () => this.quiet());
    this.#seats.push(seat);
    await this.quiet();
    return seat;
  }

  /** Resolves when no message is on its way and no page has work in hand. A held write does not count. */
  async quiet(): Promise<void> {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline;) {
      // The server gets its turn first: a write that was just released has not been sent yet.
      await new Promise(setImmediate);
      const links = [...this.host.hub.links];
      if (links.some(({ busy }) => busy)) {
        await sleep(5);
        continue;
      }
      // A page that was idle, and has been neither touched nor sent anything since, is idle still.
      const agrees = (userId: string) =>
        isSameTraffic(
          links.filter((link) => link.userId === userId).map(({ traffic }) => traffic),
          this.seats.filter((seat) => seat.userId === userId).map((seat) => seat.connection.trafficAtRest),
        );
      if (Object.values(USER_IDS).every(agrees)) return;
      const unsure = this.seats.filter(({ userId }) => !agrees(userId));
      // Work starts where the test acted and passes through a GM, so asking the others sooner is wasted.
      const first =
        unsure.find(({ connection }) => !connection.trafficAtRest) ?? unsure.find(({ isGm }) => isGm);
      const asked = first ? unsure.filter(({ user }) => user === first.user) : unsure;
      await Promise.all(asked.map(({ connection }) => connection.rest()));
    }
    throw new Error("The table did not become quiet");
  }

  /** Has a GM who is present create the actor, and gives its UUID. */
  async createActor(data: Data, access?: Access): Promise<string> {
    return (await createActors(this, { only: [data, access] })).only;
  }

  /** A copy of the world as the server holds it, which `openTable({ world })` opens again. */
  saveWorld(): World {
    return structuredClone(this.host.world);
  }

  delay(milliseconds: number | (() => number)): void {
    this.host.hub.faults.delay = typeof milliseconds === "number" ? () => milliseconds : milliseconds;
  }

  failWrite(nth?: number, filter?: WriteFilter): void {
    this.host.hub.faults.failWrite(nth, filter);
  }

  holdWrite(nth?: number, filter?: WriteFilter): HeldWrite {
    return this.host.hub.faults.holdWrite(nth, filter);
  }

  /** The host's errors, console errors and uncaught exceptions of every page since the last call. */
  takeErrors(): string[] {
    return this.#errors.splice(0);
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    for (const { connection } of this.seats.splice(0)) connection.unwatch();
    const blank = `${this.host.url}/styles/host.css`;
    await Promise.all([...this.#firstPages.values()].map((page) => this.windows.handBack(page, blank)));
    await this.host.close();
  }
}

/** A user may have several tabs, and nothing tells which link is whose. */
function isSameTraffic(...ends: (Traffic | null)[][]): boolean {
  const [server, pages] = ends.map((counts) =>
    counts
      .map((count) => JSON.stringify(count))
      .sort()
      .join(),
  );
  return server === pages && ends.flat().every(Boolean);
}
