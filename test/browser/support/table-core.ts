import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { HeldWrite, WriteFilter } from "../../host/server/faults.ts";
import { type Host, startHost } from "../../host/server/host.ts";
import { type Data, messageOf } from "../../host/shared/data.ts";
import type { Generation, Traffic, World } from "../../host/shared/protocol.ts";
import type { UserName } from "../../host/shared/users.ts";
import { type Access, createActors } from "./actors.ts";
import { PATIENCE, type WindowPool } from "./browser.ts";
import type { Build } from "./build.ts";
import { ConnectedPage } from "./connected-page.ts";
import { Seat } from "./seat.ts";
import { type Translate, translator } from "./translate.ts";

export interface Viewer {
  lang?: "en" | "ru";
  theme?: "light" | "dark";
  /** `tabbed` is Foundry's sidebar, in which the chat can be out of view. */
  layout?: "split" | "tabbed";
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
  readonly #frozen = new Set<Seat>();
  #closed = false;

  private constructor(
    readonly host: Host,
    private readonly windows: WindowPool,
    private readonly options: TableOptions,
  ) {
    this.t = translator(host.system, options.lang ?? "en");
  }

  static async open(build: Build, windows: WindowPool, options: TableOptions = {}): Promise<Table> {
    const client = readFileSync(build.client, "utf8");
    const settings = { system: build.system, ...options, empty: !options.sample, cached: !options.system };
    const start = (port: number) => startHost({ ...settings, client, port });
    const host = await start(windows.port).catch(() => start(0));
    windows.port = Number(new URL(host.url).port);
    if (!options.firstRun && !options.system) host.world.Setting ??= [WELCOMED];
    return new Table(host, windows, options);
  }

  get seats(): Seat[] {
    this.#seats = this.#seats.filter(({ page }) => !page.isClosed());
    return this.#seats.filter((seat) => !this.#frozen.has(seat));
  }

  /** Opens a page as this user. Joining twice gives a second tab of the same browser. */
  async join(user: UserName, viewer: Viewer = {}): Promise<Seat> {
    const { lang = "en", theme = "light", layout = "split" } = { ...this.options, ...viewer };
    const page = await (this.#firstPages.get(user)?.context().newPage() ?? this.windows.take());
    if (!this.#firstPages.has(user)) this.#firstPages.set(user, page);
    const connection = new ConnectedPage(page, (error) => this.#errors.push(`${user}: ${error}`));
    await connection.load(`${this.host.url}/?user=${user}&lang=${lang}&theme=${theme}&layout=${layout}`);
    const seat = new Seat(user, translator(this.host.system, lang), connection, () => this.quiet());
    this.#seats.push(seat);
    await this.quiet();
    return seat;
  }

  /**
   * Resolves when no message is on its way and no page has work in hand, a timer of any length included.
   * A held write does not count, but a sender who keeps asking after it does.
   */
  async quiet(patience = PATIENCE): Promise<void> {
    let cause: unknown;
    for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(1)) {
      const counts = await Promise.all(
        this.seats.map(async ({ userId, connection }) => {
          // A page that is leaving or reloading cannot answer, and is asked again.
          const traffic = await connection.idle(deadline - Date.now()).catch((error) => void (cause = error));
          return { userId, traffic };
        }),
      );
      // A page that was idle is idle still if the server has heard all that it sent, and has sent it nothing more.
      const links = [...this.host.hub.links].filter(
        (link) => ![...this.#frozen].some(({ userId }) => userId === link.userId),
      );
      if (!links.some(({ busy }) => busy) && summarise(links) === summarise(counts)) return;
    }
    throw new Error(
      `The table did not become quiet. ${messageOf(cause ?? "Messages are still on their way")}`,
    );
  }

  /** Stops a user's only page from running any script, while it stays online. Gives a function that wakes it. */
  async freeze(seat: Seat): Promise<() => Promise<void>> {
    const session = await seat.page.context().newCDPSession(seat.page);
    await session.send("Debugger.enable");
    await session.send("Debugger.pause");
    this.#frozen.add(seat);
    return async () => {
      await session.detach();
      this.#frozen.delete(seat);
      await this.quiet();
    };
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
    for (const { connection } of this.#seats.splice(0)) connection.unwatch();
    const blank = `${this.host.url}/styles/host.css`;
    await Promise.all([...this.#firstPages.values()].map((page) => this.windows.handBack(page, blank)));
    await this.host.close();
  }
}

/** A user may have several tabs, and nothing tells which link is whose, so the counts are sorted. */
function summarise(counts: { userId: string; traffic?: Traffic | null }[]): string {
  return counts
    .map(({ userId, traffic }) => JSON.stringify([userId, traffic]))
    .sort()
    .join();
}
