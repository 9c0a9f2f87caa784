import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import type { Seat } from "../../test/browser/support/seat.ts";
import type { Table } from "../../test/browser/support/table-core.ts";
import { OWNERSHIP } from "../../test/host/shared/permissions.ts";
import { fromRoot } from "../lib/paths.ts";
import { playFate, playMafia, uuidOf } from "./evening.ts";

type Picture = [name: string, png: Buffer];

const TABLE = { width: 1900, height: 1060 };

/** Of the host's own furniture, only the banner that says this is not Foundry is left. */
export const BARE = `#sidebar, #stage, .chat-form, .faf-waiting, #notifications { display: none !important }
  #chat { background: none !important }`;

/** At a table opened with `firstRun`. */
export async function* newWorld(table: Table, lang: "en" | "ru"): AsyncGenerator<Picture> {
  const gm = await table.join("gm");
  yield ["first-run", await shoot(gm, gm.topWindow)];
  await gm.closeWindows();

  await gm.click(gm.page.locator('[data-faf-button="import"]'));
  await gm.topWindow
    .locator("textarea")
    .fill(readFileSync(fromRoot(`scripts/pictures/post.${lang}.txt`), "utf8"));
  await gm.topWindow.locator(".faf-preview").waitFor();
  await gm.topWindow.locator("textarea").blur();
  yield ["import", await shoot(gm, gm.topWindow)];
}

export async function* sampleWorld(table: Table): AsyncGenerator<Picture> {
  const gm = await table.join("gm");
  for (const [game, play] of [
    ["fate", playFate],
    ["mafia", playMafia],
  ] as const) {
    await play(table, gm);
    await gm.closeWindows();
    await gm.click(gm.page.locator(`[data-faf-button="${game}-screen"]`));
    await place(gm.topWindow, "top: 40px; height: 920px");
    yield [`${game}-screen`, await shoot(gm, gm.topWindow)];
    await gm.closeWindows();
  }
  await gm.page.evaluate(`ChatMessage.deleteDocuments(game.messages
    .filter(({ type }) => type !== "fateRoll" && type !== "mafiaMove").map(({ id }) => id)).then(() => {})`);

  const player = await table.join("player1");
  await player.page.setViewportSize(TABLE);
  await player.page.addStyleTag({ content: BARE });
  await player.closeWindows();
  for (const [game, slug, left, width] of [
    ["fate", "marta", 16, 844],
    ["mafia", "gina", 876, 716],
  ] as const) {
    const uuid = await uuidOf(gm, slug);
    await gm.update(uuid, { "ownership.default": OWNERSHIP.OWNER });
    const sheet = await player.openSheet(uuid);
    await place(sheet, `left: ${left}px; top: 48px; width: ${width}px; height: ${TABLE.height - 64}px`);
    yield [`${game}-sheet`, await shoot(player, sheet)];
    yield [`${game}-card`, await shoot(player, player.cards.locator(`.faf-card.faf-${game}`))];
  }
  yield ["table", await shoot(player, player.page)];
}

export async function place(window: Locator, style: string): Promise<void> {
  await window.evaluate((element, style) => void (element.style.cssText += style), style);
}

export async function shoot(seat: Seat, subject: Locator | Page): Promise<Buffer> {
  await seat.quiet();
  await seat.page.mouse.move(0, 0);
  await seat.page.evaluate(
    "Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]).then(() => {})",
  );
  return subject.screenshot({ animations: "disabled" });
}
