import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { afterAll, expect, inject, it } from "vitest";

let server: ChildProcess | undefined;
afterAll(() => server?.kill());

it("starts from the command line and serves a manifest that leads to the zip", async () => {
  const { zip } = inject("stage");
  const flags = ["--port", "0", "--system", zip];
  server = spawn(process.execPath, ["--import", "tsx", "test/host/start.ts", ...flags]);
  let printed = "";
  for (const stream of [server.stdout, server.stderr]) stream?.on("data", (text) => (printed += text));
  await expect.poll(() => printed, { timeout: 90_000 }).toContain("?user=gm");

  const [manifestUrl, tableUrl] = printed.match(/http:\/\/127\.0\.0\.1:\S+/g)!;
  const manifest = await (await fetch(manifestUrl)).json();
  expect(manifest).toMatchObject({ id: "fate-and-family", manifest: manifestUrl });
  const downloaded = Buffer.from(await (await fetch(manifest.download)).arrayBuffer());
  expect(downloaded.equals(readFileSync(zip))).toBe(true);
  expect(await (await fetch(tableUrl!)).text()).toContain("a preview, not Foundry");

  server.kill("SIGINT");
  expect(await once(server, "exit")).toEqual([0, null]);
});
