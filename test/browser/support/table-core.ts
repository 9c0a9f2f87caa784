import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { HeldWrite, WriteFilter } from "../../host/server/faults.ts";
import { type Host, startHost } from "../../host/server/host.ts";
import type { Generation, Traffic, World } from "../../host/shared/protocol.ts";
import { USER_IDS, type UserName } from "../../host/shared/users.ts";
import { ConnectedPage } from "./connected-page.ts";
import type { PageGlobals } from "./page-globals.ts";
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

interface Access {
  owner?: UserName;
  observer?: UserName;
  limited?: UserName;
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
    const start = (port: number) => startHost({ ...settings, client, port });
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
    const connection = await ConnectedPage.watch(page, (error) => this.#errors.push(`${user}: ${error}`));
    await connection.load(`${this.host.url}/?user=${user}&lang=${lang}&theme=${theme}`);
    const seat = new Seat(user, translator(this.host.system, lang), connection, () => this.quiet());
    this.#seats.push(seat);
    await this.quiet();
    return seat;
  }

  /** Resolves when no message is on its way and no page has work in hand. A held write does not count. */
  async quiet(): Promise<void> {
    const answers = new Map<Seat, Traffic | null>();
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await new Promise(setImmediate)) {
      const links = [...this.host.hub.links];
      // A page that was idle, and has been sent nothing since, is idle still.
      const agrees = (userId: string) =>
        isSameTraffic(
          links.filter((link) => link.userId === userId).map((link) => (link.busy ? null : link.traffic)),
          this.seats.filter((seat) => seat.userId === userId).map((seat) => answers.get(seat)),
        );
      if (Object.values(USER_IDS).every(agrees)) return;
      const unsure = this.seats.filter(({ userId }) => !agrees(userId));
      // A page that is leaving or reloading cannot answer, and is asked again.
      await Promise.all(
        unsure.map(async (seat) => answers.set(seat, await seat.connection.traffic().catch(() => null))),
      );
    }
    throw new Error("The table did not become quiet");
  }

  /** Has a GM who is present create the actor, and gives its UUID. */
  async createActor(data: Record<string, unknown>, access: Access = {}): Promise<string> {
    const gm = this.seats.find(({ user }) => user.startsWith("gm"));
    if (!gm) throw new Error("Only a GM can create an actor, and none has joined");
    const levels = [access.limited, access.observer, access.owner];
    const ownership = Object.fromEntries(
      levels.flatMap((user, index) => (user ? [[USER_IDS[user], index + 1]] : [])),
    );
    const uuid = await gm.page.evaluate(
      async (data) => (await (globalThis as unknown as PageGlobals).Actor.createDocuments([data]))[0]?.uuid,
      { ownership: { default: 0, ...ownership }, ...data },
    );
    if (!uuid) throw new Error(`The actor was not created: ${this.takeErrors().join("\n")}`);
    await this.quiet();
    return uuid;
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
    await Promise.all(this.seats.splice(0).map(({ connection }) => connection.unwatch()));
    const blank = `${this.host.url}/styles/host.css`;
    await Promise.all([...this.#firstPages.values()].map((page) => this.windows.handBack(page, blank)));
    await this.host.close();
  }
}

/** A user may have several tabs, and nothing tells which link is whose. */
function isSameTraffic(...ends: (Traffic | null | undefined)[][]): boolean {
  const [server, pages] = ends.map((counts) =>
    counts
      .map((count) => JSON.stringify(count))
      .sort()
      .join(),
  );
  return server === pages && ends.flat().every(Boolean);
}
