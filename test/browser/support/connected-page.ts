import type { Page, Request } from "playwright-core";
import "./page-globals.ts";

/** A page at the table: its coming and going, its errors, and whether it is busy. */
export class ConnectedPage {
  readonly #loading = new Set<Request>();

  constructor(
    readonly page: Page,
    errors: string[],
    label: string,
  ) {
    page.on("pageerror", (error) => errors.push(`${label}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() !== "error") return;
      const isMissingFile = message.text().startsWith("Failed to load");
      errors.push(`${label}: ${message.text()}${isMissingFile ? ` ${message.location().url}` : ""}`);
    });
    page.on("request", (request) => request.resourceType() === "script" && this.#loading.add(request));
    page.on("requestfinished", (request) => this.#loading.delete(request));
    page.on("requestfailed", (request) => this.#loading.delete(request));
  }

  async load(url: string): Promise<void> {
    this.#loading.clear();
    await this.page.goto(url);
    await this.page.waitForSelector("body[data-boot]", { state: "attached" });
    const outcome = await this.page.getAttribute("body", "data-boot");
    if (outcome !== "ready") throw new Error(`The page did not start: ${outcome}`);
  }

  /** The page's message count once it is idle, or NaN while it is still fetching a script. */
  async traffic(): Promise<number> {
    const count = await this.page.evaluate(() => host.idle());
    return this.#loading.size > 0 ? NaN : count;
  }
}
