import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { strFromU8, strToU8, unzipSync, type Unzipped, zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { familiesOf } from "../../scripts/build/licences.ts";
import { buildSystem } from "../../scripts/build/system.ts";
import { packageSystem } from "../../scripts/release/archive.ts";
import { faultsOf } from "../../scripts/release/inspect.ts";
import { stampFor } from "../../scripts/release/stamp.ts";
import { sourcesIn } from "./sources.ts";

const REPOSITORY = "https://example.com/owner/name";

describe("a tag", () => {
  it.each([REPOSITORY, `${REPOSITORY}/`, `${REPOSITORY}.git`])(
    "stamps the version and the URLs of %s",
    (url) => {
      expect(stampFor("v1.20.3", url)).toEqual({
        version: "1.20.3",
        url: REPOSITORY,
        bugs: `${REPOSITORY}/issues`,
        manifest: `${REPOSITORY}/releases/latest/download/system.json`,
        download: `${REPOSITORY}/releases/download/v1.20.3/fate-and-family.zip`,
      });
    },
  );

  it.each(["", "1.2.3", "v1.2", "v1.2.3-beta"])("is refused when it is %j", (tag) => {
    expect(() => stampFor(tag, REPOSITORY)).toThrow("A release tag looks like v1.2.3");
  });

  it("is refused without a repository", () => {
    expect(() => stampFor("v1.2.3", "owner/name")).toThrow("A repository looks like");
  });
});

describe("the package", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "fate-and-family-"));
  let written: { manifest: string; zip: string };
  let files: Unzipped;
  const named = (pattern: RegExp) => Object.keys(files).filter((name) => pattern.test(name));

  beforeAll(async () => {
    await buildSystem(path.join(folder, "dist"));
    written = packageSystem({
      from: path.join(folder, "dist"),
      to: folder,
      stamp: stampFor("v9.8.7", REPOSITORY),
    });
    files = unzipSync(readFileSync(written.zip));
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it("has all that its manifest, scripts and styles name, and is small enough", () => {
    expect(faultsOf(readFileSync(written.zip))).toEqual([]);
  });

  it("has the same stamped manifest inside the zip and beside it", () => {
    const beside = readFileSync(written.manifest, "utf8");
    expect(JSON.parse(beside).version).toBe("9.8.7");
    expect(strFromU8(files["system.json"]!)).toBe(beside);
  });

  it("has every template", () => {
    expect(named(/^templates\//)).toEqual(sourcesIn("templates", "").map(([file]) => file));
  });

  it("credits the rules, the icons, each font and each library", () => {
    const families = familiesOf(named(/^fonts\//).map((file) => path.basename(file)));
    expect(families).not.toEqual([]);
    for (const family of families)
      expect(strFromU8(files[`licenses/${family}.txt`]!)).toContain("Open Font License");
    expect(strFromU8(files["licenses/libraries.md"]!)).toContain("valibot");
    expect(strFromU8(files["CREDITS.md"]!)).toMatch(/Evil Hat[^]*game-icons\.net/);
  });

  it.each([/^lang\/ru/, /^chunks\/start-/, /^fonts\//, /^packs\/.*CURRENT/])(
    "is refused without %s",
    (pattern) => {
      const [lost] = named(pattern);
      const rest = Object.fromEntries(Object.entries(files).filter(([name]) => name !== lost));
      expect(faultsOf(zipSync(rest, { level: 1 }))).toEqual([`${lost} is missing`]);
    },
  );

  it("is refused with a template.json, or over 2 MB", () => {
    const zip = zipSync({ ...files, "template.json": strToU8("{}"), big: new Uint8Array(2e6) }, { level: 0 });
    expect(faultsOf(zip)).toEqual([
      expect.stringContaining("template.json"),
      expect.stringContaining("over the limit"),
    ]);
  });
});
