/** The built system, the host's client and a browser: all that a table needs. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildSystem } from "../../../scripts/build/system.ts";
import { findBrowser } from "../../../scripts/lib/browser.ts";
import { packageSystem } from "../../../scripts/release/archive.ts";
import { bundleClient } from "../../host/server/bundle.ts";
import { unzipInto } from "../../host/server/system.ts";

export interface Build {
  folder: string;
  browser: string;
  zip: string;
  /** The zip, unpacked outside the checkout. */
  system: string;
  client: string;
}

/** Builds and packages the system afresh, so that tests play what a user would install. */
export async function makeBuild(): Promise<Build> {
  const folder = mkdtempSync(path.join(tmpdir(), "fate-and-family-"));
  const [built, system, client] = ["dist", "system", "host.js"].map((name) => path.join(folder, name));
  // Under Vitest, NODE_ENV is "test", and Vite would make something other than the release.
  const mode = process.env.NODE_ENV;
  process.env.NODE_ENV = "production";
  await buildSystem(built);
  writeFileSync(client!, await bundleClient());
  process.env.NODE_ENV = mode ?? "";
  const { zip } = packageSystem({ from: built, to: folder });
  unzipInto(zip, system!);
  return { folder, browser: findBrowser(), zip, system: system!, client: client! };
}

export function removeBuild({ folder }: Build): void {
  rmSync(folder, { recursive: true, force: true });
}
