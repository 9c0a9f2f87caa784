import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PATIENCE = 45_000;

export function launchBrowser(executablePath: string): Promise<Browser> {
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Gives each user a browser window that shares no storage with the others. One that is handed back can serve the next
 * table, since a process that has already compiled the scripts and loaded the fonts starts twice as fast.
 */
export class WindowPool {
  /** The port of the last table. Chromium keeps compiled scripts by their address. */
  port = 0;
  readonly #spare: Page[] = [];

  constructor(
    private readonly browser: Browser,
    private readonly options: { reuse?: boolean } & Pick<BrowserContextOptions, "reducedMotion"> = {},
  ) {}

  async take(): Promise<Page> {
    const spare = this.#spare.pop();
    if (spare) return spare;
    const context = await this.browser.newContext({
      viewport: { width: 1600, height: 1000 },
      permissions: ["clipboard-read", "clipboard-write"],
      reducedMotion: this.options.reducedMotion,
    });
    context.setDefaultTimeout(PATIENCE);
    return context.newPage();
  }

  /** Takes back the window that this page was opened in. `blank` is any small page of the table's host. */
  async handBack(first: Page, blank: string): Promise<void> {
    const [page, ...others] = first.context().pages();
    if (!page || !this.options.reuse) return first.context().close();
    await Promise.all([page.goto(blank), ...others.map((other) => other.close())]);
    await page.evaluate(() => localStorage.clear());
    this.#spare.push(page);
  }
}
