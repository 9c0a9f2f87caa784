import { readFileSync } from "node:fs";
import type { Browser, BrowserContext } from "playwright-core";
import type { HeldWrite, WriteFilter } from "../../host/server/faults.ts";
import { type Host, startHost } from "../../host/server/host.ts";
import type { Generation, World } from "../../host/shared/protocol.ts";
import { USER_IDS, type UserName } from "../../host/shared/users.ts";
import { ConnectedPage } from "./connected-page.ts";
import type { PageGlobals } from "./page-globals.ts";
import { Seat } from "./seat.ts";
import type { Stage } from "./stage.ts";
import { type Translate, translator } from "./translate.ts";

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
  /** Lay the pages out, but draw no pixels and no transitions. */
  unlit?: boolean;
  /** Another system's folder, for testing the host itself. */
  system?: string;
}

interface Access {
  owner?: UserName;
  observer?: UserName;
  limited?: UserName;
}

const VIEWPORT = { width: 1600, height: 1000 };
const WELCOMED = { _id: "welcomed00000000", key: "fate-and-family.welcomed", value: "true" };
const PATIENCE = 45_000;

/** A page that is wholly transparent takes clicks as any other, and Chromium does not rasterise it. */
function turnOffLights(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}

/** A running host and the pages that have joined it. It knows nothing of Vitest, so scripts can use it too. */
export class Table {
  readonly t: Translate;
  readonly #errors: string[] = [];
  readonly #contexts = new Map<UserName, BrowserContext>();
  #seats: Seat[] = [];
  #closed = false;

  private constructor(
    readonly host: Host,
    private readonly browser: Browser,
    private readonly options: TableOptions,
  ) {
    this.t = translator(host.system, options.lang ?? "en");
  }

  static async open(stage: Stage, browser: Browser, options: TableOptions = {}): Promise<Table> {
    const client = readFileSync(stage.client, "utf8");
    const host = await startHost({ system: stage.system, ...options, empty: !options.sample, client });
    if (!options.firstRun && !options.system) host.world.Setting ??= [WELCOMED];
    return new Table(host, browser, options);
  }

  get seats(): Seat[] {
    return (this.#seats = this.#seats.filter(({ page }) => !page.isClosed()));
  }

  /** Opens a page as this user. Joining twice gives a second tab of the same browser. */
  async join(user: UserName, viewer: Viewer = {}): Promise<Seat> {
    const { lang = "en", theme = "light" } = { ...this.options, ...viewer };
    const page = await (await this.#contextOf(user)).newPage();
    const connection = new ConnectedPage(page, this.#errors, user);
    await connection.load(`${this.host.url}/?user=${user}&lang=${lang}&theme=${theme}`);
    const seat = new Seat(user, translator(this.host.system, lang), connection, () => this.quiet());
    this.#seats.push(seat);
    await this.quiet();
    return seat;
  }

  /** Resolves when no message is on its way and no page has work in hand. A held write does not count. */
  async quiet(): Promise<void> {
    const deadline = Date.now() + PATIENCE;
    for (let before = NaN; Date.now() < deadline;) {
      // A page that is leaving or reloading cannot answer, and is asked again.
      const counts = await Promise.all(
        this.seats.map(({ connection }) => connection.traffic().catch(() => NaN)),
      );
      const links = [...this.host.hub.links];
      const seen = counts.reduce((sum, count) => sum + count, 0);
      const carried = links.reduce((sum, link) => sum + (link.busy ? NaN : link.traffic), 0);
      if (seen === carried && seen === before) return;
      before = seen;
      await new Promise(setImmediate);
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
    await Promise.all([...this.#contexts.values()].map((context) => context.close()));
    await this.host.close();
  }

  async #contextOf(user: UserName): Promise<BrowserContext> {
    const known = this.#contexts.get(user);
    if (known) return known;
    const { unlit } = this.options;
    const context = await this.browser.newContext({
      viewport: VIEWPORT,
      permissions: ["clipboard-read", "clipboard-write"],
      reducedMotion: unlit ? "reduce" : "no-preference",
    });
    context.setDefaultTimeout(PATIENCE);
    if (unlit) await context.addInitScript(turnOffLights);
    this.#contexts.set(user, context);
    return context;
  }
}
