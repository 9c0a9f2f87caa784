import type { CDPSession, ConsoleMessage, Page, Request } from "playwright-core";
import type { Traffic } from "../../host/shared/protocol.ts";
import "./page-globals.ts";

/** A page at the table: its coming and going, its errors, and whether it is busy. */
export class ConnectedPage {
  readonly #loading = new Set<Request>();
  #hasNewScript = false;

  private constructor(
    readonly page: Page,
    private readonly session: CDPSession,
  ) {}

  static async watch(page: Page, report: (error: string) => void): Promise<ConnectedPage> {
    const connection = new ConnectedPage(page, await page.context().newCDPSession(page));
    page.on("pageerror", (error) => report(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && report(textOf(message)));
    page.on("request", (request) => request.resourceType() === "script" && connection.#loading.add(request));
    page.on("requestfinished", (request) => connection.#noteLoaded(request));
    page.on("requestfailed", (request) => connection.#noteLoaded(request));
    return connection;
  }

  /** Leaves the page fit for another table. */
  async unwatch(): Promise<void> {
    this.page.removeAllListeners("pageerror");
    for (const event of ["console", "request", "requestfinished", "requestfailed"])
      this.page.removeAllListeners(event);
    await this.session.detach();
  }

  async load(url: string): Promise<void> {
    this.#loading.clear();
    await this.page.goto(url);
    await this.page.waitForSelector("body[data-boot]", { state: "attached" });
    const outcome = await this.#evaluate<string>("document.body.dataset.boot");
    if (outcome !== "ready") throw new Error(`The page did not start: ${outcome}`);
  }

  /** The page's message count once it is idle. Null while it fetches a script, or may not yet have run one. */
  async traffic(): Promise<Traffic | null> {
    const traffic = await this.#evaluate<Traffic>("host.idle()");
    const isLoading = this.#loading.size > 0 || this.#hasNewScript;
    this.#hasNewScript = false;
    return isLoading ? null : traffic;
  }

  #noteLoaded(request: Request): void {
    if (this.#loading.delete(request)) this.#hasNewScript = true;
  }

  /** Every action ends by asking every page, and `page.evaluate` costs three times as much. */
  async #evaluate<Result>(expression: string): Promise<Result> {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(result.description);
    return result.value as Result;
  }
}

function textOf(message: ConsoleMessage): string {
  const isMissingFile = message.text().startsWith("Failed to load");
  return `${message.text()}${isMissingFile ? ` ${message.location().url}` : ""}`;
}
