/** The README's animation: one Fate exchange from attack to undo, played by clicks on its card. */
import type { Locator } from "playwright-core";
import sharp, { type Sharp } from "sharp";
import type { Table } from "../../test/browser/support/table-core.ts";
import type { Language, Translated } from "../lib/games.ts";
import { startDuel } from "./evening.ts";
import { BARE, place, shoot } from "./pictures.ts";

const VIEW = { width: 1040, height: 700 };
const FRAME_MS = 2400;

/** Each sheet is cut down to its name and its counters. */
const STAGE = `${BARE}
  .faf-sheet .faf-tabs, .faf-pane > :not(.faf-meters), .faf.application > .window-header { display: none !important }
  .faf.application { min-height: 0 !important }
  .faf-pane { overflow: hidden !important }
  .next { outline: 3px solid #e8590c !important; outline-offset: -2px }
  body::after { content: attr(data-caption); position: fixed; left: 16px; top: 54px;
    color: #fbf1d6; font: 700 28px/1.2 faf-book, serif }`;

/** What each frame shows, and the button that leads to the next. */
const STEPS: [caption: Translated, next: string | null][] = [
  [{ en: "1. Marta attacks", ru: "1. Марта атакует" }, '[data-panel="invoke"]'],
  [
    { en: "2. She invokes an aspect, on the same card", ru: "2. Призывает аспект на той же карточке" },
    '[data-action="invoke"]',
  ],
  [
    { en: "3. Her fate point is spent. Corvin defends", ru: "3. Жетон списан. Корвин защищается" },
    '[data-action="defend"][data-key="quick"]',
  ],
  [
    {
      en: "4. A hit. The card proposes how to absorb it",
      ru: "4. Попадание. Карточка предлагает, чем его поглотить",
    },
    '[data-action="absorb"]',
  ],
  [{ en: "5. The harm is on his sheet", ru: "5. Урон уже на его листе" }, '[data-action="undo"]'],
  [{ en: "6. Undo takes it all back", ru: "6. Отмена возвращает всё как было" }, null],
];

export async function exchange(table: Table, lang: Language): Promise<Sharp> {
  const gm = await table.join("gm");
  const [marta, corvin] = await startDuel(table, gm);
  await gm.closeWindows();
  await gm.page.evaluate(
    "ChatMessage.deleteDocuments(game.messages.contents.slice(0, -1).map(({ id }) => id)).then(() => {})",
  );
  await gm.page.setViewportSize(VIEW);
  await gm.page.addStyleTag({ content: STAGE });
  await place(await gm.openSheet(marta), "left: 16px; top: 100px; width: 700px; height: 310px");
  await place(await gm.openSheet(corvin), "left: 16px; top: 422px; width: 700px; height: 262px");

  const frames: Buffer[] = [];
  for (const [caption, next] of STEPS) {
    const button = next === null ? null : gm.lastCard.locator(next).first();
    await gm.page.evaluate((text) => void (document.body.dataset.caption = text), caption[lang]);
    if (button) await pointAt(button);
    frames.push(await shoot(gm, gm.page));
    if (button) await gm.click(button);
  }
  const delay = frames.map(() => FRAME_MS);
  // Each frame gets a palette of its own: the first one's lacks the colour of the outcome.
  return sharp(frames, { join: { animated: true } }).gif({
    delay,
    loop: 0,
    dither: 0.3,
    interPaletteMaxError: 0,
  });
}

async function pointAt(button: Locator): Promise<void> {
  await button.evaluate((element) => {
    document.querySelector(".next")?.classList.remove("next");
    element.classList.add("next");
    element.scrollIntoView({ block: "nearest" });
  });
}
