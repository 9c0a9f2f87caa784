import type { Locator } from "playwright-core";
import { setTheme } from "../../test/browser/access/axe.ts";
import { atMinimumSize } from "../../test/browser/access/clipping.ts";

const UNROLLED = `.faf.application { top: 0 !important; height: auto !important }
  .faf.application, .faf-pane { max-height: none !important }`;

/** What the page keeps above and below the chat log. */
const AROUND_THE_LOG = 200;

/** Each element light and dark; the same at the least size of its window; and all of a window that scrolls. */
export async function shotsOf(subject: Locator): Promise<Buffer[]> {
  const shots: Buffer[] = [];
  for (const element of await subject.all()) shots.push(...(await inBothThemes(element)));
  const first = subject.first();
  const least = await atMinimumSize(subject, async () => [
    ...(await inBothThemes(first)),
    ...(await atFullHeight(first)),
  ]);
  return [...shots, ...(least ?? (await atFullHeight(first)))];
}

async function frameOf(element: Locator): Promise<Locator> {
  const frame = element.locator(
    "xpath=ancestor-or-self::*[contains(concat(' ', @class, ' '), ' application ')]",
  );
  return (await frame.count()) > 0 ? frame.first() : element;
}

async function inBothThemes(element: Locator): Promise<Buffer[]> {
  const whole = await frameOf(element);
  await setTheme(element.page(), "dark");
  const dark = await shotOf(whole);
  await setTheme(element.page(), "light");
  return [await shotOf(whole), dark];
}

/** Nothing for a window that already shows all it has. */
async function atFullHeight(element: Locator): Promise<Buffer[]> {
  const whole = await frameOf(element);
  const scrolls = await whole.evaluate((frame) =>
    [...frame.querySelectorAll(".faf-pane, .faf-import__result")].some(
      ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1,
    ),
  );
  if (!scrolls) return [];
  const style = await element.page().addStyleTag({ content: UNROLLED });
  const shot = await shotOf(whole);
  await style.evaluate((tag: Element) => tag.remove());
  return [shot];
}

/** The page grows for as long as it takes, if the element would not fit on it. */
async function shotOf(element: Locator): Promise<Buffer> {
  const page = element.page();
  const viewport = page.viewportSize();
  const height = Math.ceil((await element.boundingBox())?.height ?? 0) + AROUND_THE_LOG;
  if (!viewport || height <= viewport.height) return element.screenshot({ animations: "disabled" });
  await page.setViewportSize({ ...viewport, height });
  const shot = await element.screenshot({ animations: "disabled" });
  await page.setViewportSize(viewport);
  return shot;
}
