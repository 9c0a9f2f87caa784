import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type {} from "vitest";
// Scripts use this file too, and the augmentation below needs its module in their programs.
import type {} from "vitest";
import type { TestProject } from "vitest/node";
import { buildSystem } from "../../../scripts/build/system.ts";
import { findBrowser } from "../../../scripts/lib/browser.ts";
import { packageSystem } from "../../../scripts/release/archive.ts";
import { bundleClient } from "../../host/server/bundle.ts";
import { unzipInto } from "../../host/server/system.ts";

export interface Stage {
  browser: string;
  zip: string;
  /** The zip, unpacked outside the checkout. */
  system: string;
  client: string;
}

declare module "vitest" {
  interface ProvidedContext {
    stage: Stage;
  }
}

/** Builds and packages the system afresh, so that tests play what a user would install. */
export async function buildStage(folder: string): Promise<Stage> {
  const [built, system, client] = ["dist", "system", "host.js"].map((name) => path.join(folder, name));
  // Under Vitest, NODE_ENV is "test", and Vite would make something other than the release.
  const mode = process.env.NODE_ENV;
  process.env.NODE_ENV = "production";
  await buildSystem(built);
  writeFileSync(client!, await bundleClient());
  process.env.NODE_ENV = mode ?? "";
  const { zip } = packageSystem({ from: built, to: folder });
  unzipInto(zip, system!);
  return { browser: findBrowser(), zip, system: system!, client: client! };
}

export default async function setup(project: TestProject) {
  const folder = mkdtempSync(path.join(tmpdir(), "fate-and-family-"));
  project.provide("stage", await buildStage(folder));
  return () => rmSync(folder, { recursive: true, force: true });
}
