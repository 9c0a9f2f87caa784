import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { partialsAmong } from "../../scripts/build/partials.ts";
import { linkSystem } from "../../scripts/dev/link.ts";
import { installedBrowser } from "../../scripts/lib/browser.ts";
import { fromRoot } from "../../scripts/lib/paths.ts";
import { tally } from "../../scripts/lib/tally.ts";
import { scratch } from "./scratch.ts";

describe("linking into Foundry", () => {
  it.each([".", "Data", "Data/systems"])("finds the systems folder from %s", (given) => {
    const [build, data] = [scratch(), scratch({ "Data/systems/README.txt": "" })];
    linkSystem(build, path.join(data, given));
    expect(realpathSync(path.join(data, "Data/systems/fate-and-family"))).toBe(build);
  });

  it("replaces an older link, and leaves what it led to", () => {
    const [older, build, data] = [scratch({ "system.json": "" }), scratch(), scratch({ "Data/x": "" })];
    linkSystem(older, data);
    expect(realpathSync(linkSystem(build, data))).toBe(build);
    expect(existsSync(path.join(older, "system.json"))).toBe(true);
  });

  it("never replaces a real folder", () => {
    const installed = "Data/systems/fate-and-family/system.json";
    const data = scratch({ [installed]: "mine" });
    expect(() => linkSystem(scratch(), data)).toThrow("is not a link");
    expect(readFileSync(path.join(data, installed), "utf8")).toBe("mine");
  });

  it("refuses a folder that is not Foundry's", () => {
    expect(() => linkSystem(scratch(), scratch())).toThrow("holds no Data folder");
    expect(() => linkSystem(scratch(), path.join(scratch(), "typo"))).toThrow("There is no folder");
  });
});

describe("installing before a command", () => {
  const project = (node = ">=20") => ({
    "package.json": JSON.stringify({ engines: { node }, devDependencies: { tool: "^2" } }),
    "package-lock.json": JSON.stringify({ packages: { "node_modules/tool": { version: "2.0.0" } } }),
  });
  const run = (cwd: string) =>
    spawnSync(process.execPath, [fromRoot("scripts/install.js")], { cwd, encoding: "utf8" });

  it("does nothing when the locked versions are there", () => {
    const folder = scratch({ ...project(), "node_modules/tool/package.json": '{"version": "2.0.0"}' });
    expect(run(folder)).toMatchObject({ status: 0, stdout: "" });
  });

  it("never reinstalls through a link", () => {
    const [folder, shared] = [scratch(project()), scratch({ "tool/package.json": '{"version": "1.0.0"}' })];
    symlinkSync(shared, path.join(folder, "node_modules"), "junction");
    expect(run(folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("is a link") });
    expect(existsSync(path.join(shared, "tool/package.json"))).toBe(true);
  });

  it("says when Node is too old", () => {
    expect(run(scratch(project(">=100.1"))).stderr).toContain("needs Node 100.1 or later");
  });
});

describe("finding a browser", () => {
  const edge = process.platform === "win32" ? "msedge.exe" : "msedge";

  it("takes CHROME_PATH before PATH", () => {
    const PATH = scratch({ [edge]: "", mine: "" });
    expect(installedBrowser({ PATH })).toBe(path.join(PATH, edge));
    expect(installedBrowser({ PATH, CHROME_PATH: path.join(PATH, "mine") })).toBe(path.join(PATH, "mine"));
  });

  it("refuses a CHROME_PATH that leads nowhere", () => {
    expect(() => installedBrowser({ CHROME_PATH: path.join(scratch(), "chrome") })).toThrow("no such file");
  });
});

it.each([
  ["all pass", { numTotalTests: 5, numPassedTests: 5 }, true, { passed: 5, failed: 0 }],
  ["two fail", { numTotalTests: 5, numPassedTests: 3 }, false, { passed: 3, failed: 2 }],
  ["one is skipped", { numTotalTests: 5, numPassedTests: 4 }, true, { passed: 4, failed: 1 }],
  ["a file does not load", { numTotalTests: 5, numPassedTests: 5 }, false, { passed: 5, failed: 1 }],
  ["nothing runs", null, true, { passed: 0, failed: 1 }],
])("counts the tests when %s", (_, report, exitedCleanly, counts) => {
  expect(tally(report, exitedCleanly)).toEqual(counts);
});

it("names each template under parts/ as a partial", () => {
  expect(partialsAmong(["fate/parts/die-face.hbs", "fate/sheets/npc.hbs"])).toEqual({
    "faf.fate.die-face": "systems/fate-and-family/templates/fate/parts/die-face.hbs",
  });
});
