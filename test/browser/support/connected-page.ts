import type { ConsoleMessage, Page, Request } from "playwright-core";
import type { Traffic } from "../../host/shared/protocol.ts";
import "./page-globals.ts";

/** A page at the table: its coming and going, its errors, and whether it is busy. */
export class ConnectedPage {
  /** A page cannot tell that an `import()` is under way, but Playwright hears of its request. */
  readonly #loading = new Set<Request>();
  #loaded = 0;

  constructor(
    readonly page: Page,
    report: (error: string) => void,
  ) {
    page.on("pageerror", (error) => report(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && report(textOf(message)));
    page.on("request", (request) => request.resourceType() === "script" && this.#loading.add(request));
    page.on("requestfinished", (request) => this.#noteLoaded(request));
    page.on("requestfailed", (request) => this.#noteLoaded(request));
  }

  /** Leaves the page fit for another table. */
  unwatch(): void {
    for (const event of ["pageerror", "console", "request", "requestfinished", "requestfailed"])
      this.page.removeAllListeners(event);
  }

  async load(url: string): Promise<void> {
    this.#loading.clear();
    await this.page.goto(url);
    const outcome = await this.page.locator("body[data-boot]").getAttribute("data-boot");
    if (outcome !== "ready") throw new Error(`The page did not start: ${outcome}`);
  }

  /** Waits until the page is idle, and gives its count of messages. Null if a script may have yet to run. */
  async idle(patience: number): Promise<Traffic | null> {
    const loaded = this.#loaded;
    // The server knows better which replies are to come: it may be holding a write.
    const traffic = await this.page.evaluate((patience) => host.idle({ patience, replies: false }), patience);
    return this.#loading.size === 0 && this.#loaded === loaded ? traffic : null;
  }

  #noteLoaded(request: Request): void {
    if (this.#loading.delete(request)) this.#loaded += 1;
  }
}

function textOf(message: ConsoleMessage): string {
  const isMissingFile = message.text().startsWith("Failed to load");
  return `${message.text()}${isMissingFile ? ` ${message.location().url}` : ""}`;
}
