import type { Page } from "playwright-core";
import type { TestBrowser } from "./browser.ts";

const VIEWPORT = { width: 1600, height: 1000 };
export const PATIENCE = 45_000;

/**
 * Gives each user a browser window that shares no storage with the others. One that is handed back serves the next
 * table, since a process that has already compiled the scripts and loaded the fonts starts twice as fast.
 */
export class Windows {
  /** The port of the last table. Chromium keeps compiled scripts by their address. */
  port = 0;
  readonly #spare: Page[] = [];

  constructor(
    readonly launched: TestBrowser,
    private readonly manner: { reused?: boolean } = {},
  ) {}

  async take(): Promise<Page> {
    const spare = this.#spare.pop();
    if (spare) return spare;
    const { browser, lit } = this.launched;
    const context = await browser.newContext({
      viewport: VIEWPORT,
      permissions: ["clipboard-read", "clipboard-write"],
      reducedMotion: lit ? "no-preference" : "reduce",
    });
    context.setDefaultTimeout(PATIENCE);
    return context.newPage();
  }

  /** Takes back the window that this page was opened in. `blank` is any small page of the table's host. */
  async handBack(first: Page, blank: string): Promise<void> {
    const [page, ...others] = first.context().pages();
    if (!page || !this.manner.reused) return first.context().close();
    await Promise.all([page.goto(blank), ...others.map((other) => other.close())]);
    await page.evaluate(() => localStorage.clear());
    this.#spare.push(page);
  }
}
