import type { Locator } from "playwright-core";
import { setTheme } from "../../test/browser/access/axe.ts";
import { atMinimumSize } from "../../test/browser/access/clipping.ts";

const UNROLLED = `.faf.application { top: 0 !important; height: auto !important }
  .faf.application, .faf-pane { max-height: none !important }`;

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
  const dark = await whole.screenshot({ animations: "disabled" });
  await setTheme(element.page(), "light");
  return [await whole.screenshot({ animations: "disabled" }), dark];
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

  const page = element.page();
  const viewport = page.viewportSize()!;
  const style = await page.addStyleTag({ content: UNROLLED });
  const { height } = (await whole.boundingBox())!;
  await page.setViewportSize({ ...viewport, height: Math.max(viewport.height, Math.ceil(height)) });
  const shot = await whole.screenshot({ animations: "disabled" });
  await style.evaluate((tag: Element) => tag.remove());
  await page.setViewportSize(viewport);
  return [shot];
}
