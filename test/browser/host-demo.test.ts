import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { afterAll, expect, inject, it } from "vitest";
import { openTable } from "./support/table.ts";

let server: ChildProcess | undefined;
afterAll(() => server?.kill());

it("starts from the command line and serves a manifest that leads to the zip", async () => {
  const { zip } = inject("build");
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

it("deals each player a sample character of each game, and says that it is a preview", async () => {
  const table = await openTable({ sample: true, lang: "ru" });
  for (const user of ["player1", "player2"] as const) {
    const player = await table.join(user);
    const owned = await player.page.evaluate(() =>
      game.actors.filter((actor) => actor.isOwner).map(({ name, type }) => ({ name, type })),
    );
    expect(new Set(owned.map(({ type }) => type))).toEqual(new Set(["fateCharacter", "mafiaCharacter"]));
    const sheet = await player.openActor(owned[0]!.name);
    expect(await sheet.locator(".window-title").textContent()).toMatch(/: [«А-ЯЁ]/);
    expect(await player.page.textContent("#banner")).toContain("а не Foundry");
  }
});

it("puts the sample characters into a visitor's language, but for those who have been changed", async () => {
  const table = await openTable({ sample: true, lang: "en" });
  const gm = await table.join("gm");
  const uuid = await gm.page.evaluate<string>(
    "game.actors.find(({ type }) => type === 'fateCharacter').uuid",
  );
  await gm.update(uuid, { "system.fatePoints": 7 });
  await gm.leave();
  const russian = await table.join("player1", { lang: "ru" });
  const english = "game.actors.filter(({ name }) => !/[а-я]/.test(name)).map(({ uuid }) => uuid)";
  expect(await russian.page.evaluate(english)).toEqual([uuid]);
});
