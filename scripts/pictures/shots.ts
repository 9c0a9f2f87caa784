import type { Locator } from "playwright-core";
import { setTheme } from "../../test/browser/access/axe.ts";
import { atMinimumSize } from "../../test/browser/access/clipping.ts";

/** Each element light and dark, and then the same at the least size of its window. */
export async function shotsOf(subject: Locator): Promise<Buffer[]> {
  const shots: Buffer[] = [];
  for (const element of await subject.all()) shots.push(...(await inBothThemes(element)));
  return [...shots, ...((await atMinimumSize(subject, () => inBothThemes(subject.first()))) ?? [])];
}

async function inBothThemes(element: Locator): Promise<Buffer[]> {
  const frame = element.locator(
    "xpath=ancestor-or-self::*[contains(concat(' ', @class, ' '), ' application ')]",
  );
  const whole = (await frame.count()) > 0 ? frame.first() : element;
  await setTheme(element.page(), "dark");
  const dark = await whole.screenshot({ animations: "disabled" });
  await setTheme(element.page(), "light");
  return [await whole.screenshot({ animations: "disabled" }), dark];
}
