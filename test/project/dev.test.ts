import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { mirror, watchSystem } from "../../scripts/dev/watch.ts";
import { scratch } from "./scratch.ts";

const eventually = (look: () => unknown) => expect.poll(look, { timeout: 50_000 });

it("a development build asks for hot reload, and leaves the packs alone", async () => {
  const out = scratch({ "packs/fate-stunts-en/LOCK": "held by Foundry", "chunks/stale.js": "" });
  const read = (file: string) => readFileSync(path.join(out, file), "utf8");
  onTestFinished(await watchSystem(out));

  await eventually(() => read("fate-and-family.js")).toContain("chunks/start-");
  expect(JSON.parse(read("system.json")).flags.hotReload.paths).toEqual([
    "fate-and-family.css",
    "templates",
    "lang",
  ]);
  expect(read("packs/fate-stunts-en/LOCK")).toBe("held by Foundry");
  expect(existsSync(path.join(out, "chunks/stale.js"))).toBe(false);
});

it("a template that is edited or deleted is edited or deleted in the build", async () => {
  const [from, to] = [scratch({ "parts/die.hbs": "old" }), scratch({ "parts/die.hbs": "old" })];
  const [source, copy] = [path.join(from, "parts/die.hbs"), path.join(to, "parts/die.hbs")];
  const watcher = mirror(from, to);
  onTestFinished(() => watcher.close());
  await new Promise<void>((resolve) => watcher.once("ready", resolve));

  // Many editors save by renaming a new file over the old, which Node's own watcher sees only once.
  for (const text of ["first", "second"]) {
    writeFileSync(`${source}~`, text);
    renameSync(`${source}~`, source);
    await eventually(() => readFileSync(copy, "utf8")).toBe(text);
  }
  rmSync(source);
  await eventually(() => existsSync(copy)).toBe(false);
});
