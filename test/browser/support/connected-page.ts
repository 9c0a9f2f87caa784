import type { ConsoleMessage, Page, Request } from "playwright-core";
import type { Traffic } from "../../host/shared/protocol.ts";
import "./page-globals.ts";
import type { Session } from "./sessions.ts";
import { PATIENCE } from "./windows.ts";

/** Runs in the page. */
function bootOutcome(patience: number): Promise<string> {
  return new Promise((resolve) => {
    const look = () => document.body.dataset.boot && resolve(document.body.dataset.boot);
    new MutationObserver(look).observe(document.body, { attributeFilter: ["data-boot"] });
    look();
    setTimeout(() => resolve("it took too long"), patience);
  });
}

/** A page at the table: its coming and going, its errors, and whether it is busy. */
export class ConnectedPage {
  readonly #loading = new Set<Request>();
  /** Counts the scripts that have arrived, since each has yet to run. */
  #arrivals = 0;
  #atRest: { traffic: Traffic; stirs: number } | undefined;

  constructor(
    readonly page: Page,
    private readonly session: Session,
    report: (error: string) => void,
  ) {
    page.on("pageerror", (error) => report(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && report(textOf(message)));
    page.on("request", (request) => request.resourceType() === "script" && this.#loading.add(request));
    page.on("requestfinished", (request) => this.#noteLoaded(request));
    page.on("requestfailed", (request) => this.#noteLoaded(request));
  }

  /** The page's message count when it was last seen idle. Null if it may have had work since. */
  get trafficAtRest(): Traffic | null {
    return this.#loading.size === 0 && this.#atRest?.stirs === this.#stirs ? this.#atRest.traffic : null;
  }

  get #stirs(): number {
    return this.session.touches() + this.#arrivals;
  }

  /** Leaves the page fit for another table. */
  unwatch(): void {
    for (const event of ["pageerror", "console", "request", "requestfinished", "requestfailed"])
      this.page.removeAllListeners(event);
  }

  async load(url: string): Promise<void> {
    this.#loading.clear();
    await this.page.goto(url);
    const outcome = await this.peek(bootOutcome, PATIENCE);
    if (outcome !== "ready") throw new Error(`The page did not start: ${outcome}`);
  }

  /** Waits until the page is idle. One that is leaving or reloading cannot answer, and stays unknown. */
  async rest(): Promise<void> {
    const stirs = this.#stirs;
    const traffic = await this.session.evaluate<Traffic>("host.idle()").catch(() => null);
    this.#atRest = traffic ? { traffic, stirs } : undefined;
  }

  /** Like `page.evaluate`, but cheaper, and only for a function that sets no work going. */
  peek<Result, Given>(look: (given: Given) => Result | Promise<Result>, given?: Given): Promise<Result> {
    // Outside Vitest, the TypeScript loader weaves calls of `__name` into a function's text.
    return this.session.evaluate(`((__name) => (${look})(${JSON.stringify(given)}))((named) => named)`);
  }

  #noteLoaded(request: Request): void {
    if (this.#loading.delete(request)) this.#arrivals += 1;
  }
}

function textOf(message: ConsoleMessage): string {
  const isMissingFile = message.text().startsWith("Failed to load");
  return `${message.text()}${isMissingFile ? ` ${message.location().url}` : ""}`;
}
