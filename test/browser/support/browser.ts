import { readFileSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";
import { DevToolsLine } from "./devtools-line.ts";
import { Sessions } from "./sessions.ts";
import { keepUnlit, UNLIT_FLAGS } from "./unlit.ts";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--enable-automation",
  "--remote-debugging-port=0",
];

export interface TestBrowser {
  browser: Browser;
  sessions: Sessions;
  lit: boolean;
  close: () => Promise<void>;
}

/** Chromium writes the port that it chose into its profile. */
async function addressOf(browser: Browser): Promise<string> {
  const session = await browser.newBrowserCDPSession();
  const { arguments: flags } = await session.send("Browser.getBrowserCommandLine");
  const profile = flags.find((flag) => flag.startsWith("--user-data-dir="))!.replace(/^.*?=/, "");
  const [port, route] = readFileSync(path.join(profile, "DevToolsActivePort"), "utf8").split("\n");
  return `ws://127.0.0.1:${port}${route}`;
}

/** Playwright starts the browser and clears up after it, but drives it over a line that the tests can reach. */
export async function launchBrowser(executablePath: string, { lit }: { lit: boolean }): Promise<TestBrowser> {
  const launched = await chromium.launch({ executablePath, args: [...FLAGS, ...(lit ? [] : UNLIT_FLAGS)] });
  const line = await DevToolsLine.open(await addressOf(launched));
  const sessions = new Sessions(line);
  if (!lit) keepUnlit(line);
  const browser = await chromium.connectOverCDP(line, { isLocal: true });
  return { browser, sessions, lit, close: () => launched.close() };
}
