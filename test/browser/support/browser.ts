import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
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
];

export interface TestBrowser {
  browser: Browser;
  sessions: Sessions;
  lit: boolean;
  close: () => Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function connect(port: number, lit: boolean): Promise<Omit<TestBrowser, "close">> {
  const about = await fetch(`http://127.0.0.1:${port}/json/version`);
  const { webSocketDebuggerUrl } = (await about.json()) as { webSocketDebuggerUrl: string };
  const line = await DevToolsLine.open(webSocketDebuggerUrl);
  const sessions = new Sessions(line);
  if (!lit) keepUnlit(line);
  return { browser: await chromium.connectOverCDP(line, { isLocal: true }), sessions, lit };
}

/** Playwright starts the browser and clears up after it, but drives it over a line that the tests can reach. */
export async function launchBrowser(executablePath: string, { lit }: { lit: boolean }): Promise<TestBrowser> {
  const port = await freePort();
  const args = [...FLAGS, ...(lit ? [] : UNLIT_FLAGS), `--remote-debugging-port=${port}`];
  const launched = await chromium.launch({ executablePath, args });
  try {
    return { ...(await connect(port, lit)), close: () => launched.close() };
  } catch (error) {
    await launched.close();
    throw error;
  }
}
