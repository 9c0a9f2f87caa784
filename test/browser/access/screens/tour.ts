import type { Locator } from "playwright-core";
import type { Seat } from "../../support/seat.ts";

/** Something on show until the next is asked for: a window, one of its pages, or a run of cards. */
export type Screen = [name: string, subject: Locator];
export type Tour = AsyncGenerator<Screen>;

/** Presses the first match, on whichever page of a sheet it is. Other tests show that the mouse reaches it. */
export async function press(seat: Seat, within: Locator, selector: string, shiftKey = false) {
  await within.locator(selector).first().dispatchEvent("click", { shiftKey });
  await seat.quiet();
}

export const action = (name: string) => `[data-action="${name}"]`;
