import { readdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { fromRoot } from "../../../scripts/lib/paths.ts";
import { openTable, type Seat, type Table } from "../support/table.ts";
import { violationsIn } from "./axe.ts";
import { atMinimumSize, clippedTextIn } from "./clipping.ts";
import { crowdedWorld, emptyWorld } from "./screens/index.ts";
import type { Tour } from "./screens/tour.ts";

const LONG_TOUR = 10 * 60_000;

/** The self-check renders it to a string. */
const NEVER_SHOWN = "self-check/probe.hbs";

let table: Table, gm: Seat;
const fetched = new Set<string>();

beforeAll(async () => {
  table = await openTable({ generation: 13, lang: "ru", firstRun: true });
  gm = await table.join("gm");
});
afterAll(() => table.close());

/** A template is fetched when it is first drawn. The browser's list is short, so it is emptied each time. */
function templatesFetchedBy(page: Page) {
  return page.evaluate(() => {
    const urls = performance.getEntriesByType("resource").map(({ name }) => name);
    performance.clearResourceTimings();
    const paths = urls.flatMap((url) => new URL(url).searchParams.getAll("path"));
    return paths.flatMap((path) => path.split("/templates/").slice(1));
  });
}

async function faultsOn(tour: Tour) {
  const faults: string[] = [];
  for await (const [name, subject] of tour) {
    expect(await subject.first().isVisible(), `${name} is on show`).toBe(true);
    for (const template of await templatesFetchedBy(subject.page())) fetched.add(template);
    const small = (await atMinimumSize(subject, () => clippedTextIn(subject))) ?? [];
    const found = [
      ...(await violationsIn(subject)),
      ...(await clippedTextIn(subject)),
      ...small.map((fault) => `at minimum size: ${fault}`),
    ];
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }
  return faults;
}

it("has no WCAG violation and no clipped text in an empty world", { timeout: LONG_TOUR }, async () => {
  expect(await faultsOn(emptyWorld(gm))).toEqual([]);
});

it("has no WCAG violation and no clipped text in a crowded world", { timeout: LONG_TOUR }, async () => {
  expect(await faultsOn(crowdedWorld(table, gm, "ru"))).toEqual([]);
});

it("has shown every sheet, card, dialog and screen on the way", () => {
  const templates = readdirSync(fromRoot("templates"), { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".hbs") && !file.includes("/parts/") && file !== NEVER_SHOWN);
  expect(templates).toContain("fate/cards/roll.hbs");
  expect(templates.filter((file) => !fetched.has(file))).toEqual([]);
});

it("would notice each kind of fault", async () => {
  const faulty = `<div class="faf" id="faulty" style="position: fixed; inset: 0 auto auto 0; width: 300px; background: var(--faf-page)">
    <p style="width: 40px; white-space: nowrap">Слишком широко</p>
    <p style="width: 70px; height: 20px; overflow: hidden">Две строки подряд</p>
    <p style="width: 50px">Бюрократия</p>
    <select style="width: 60px" aria-label="Выбор"><option>Преодоление</option></select>
    <p style="color: #222">Тёмным по тёмному</p>
    <button class="faf-icon"></button>
  </div>`;
  await gm.page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), faulty);
  const subject = gm.page.locator("#faulty");
  expect(await clippedTextIn(subject)).toEqual([
    "too wide: Слишком широко",
    "too tall: Две строки подряд",
    "broken word: Бюрократия",
    "cut in its field: Преодоление",
  ]);
  expect(await violationsIn(subject)).toEqual([
    expect.stringMatching(/^button-name/),
    expect.stringMatching(/^dark: color-contrast.*Тёмным/),
  ]);
});
