import type { Seat } from "../../support/seat.ts";
import { action, press, type Tour } from "./tour.ts";

/** The whole log, then the cards that have a panel with it open, and the ways to a card that waits. */
export async function* cards(seat: Seat): Tour {
  const all = seat.cards.locator(".faf-card");
  yield [`cards ${seat.user}`, all];

  const panels = all.locator(action("panel"));
  await panels.evaluateAll((buttons) => buttons.forEach((button) => (button as HTMLElement).click()));
  await seat.quiet();
  yield [`panels ${seat.user}`, all.filter({ has: seat.page.locator("[aria-expanded=true]") })];

  const tray = seat.page.locator(".faf-waiting");
  yield [`tray ${seat.user}`, tray];
  await press(seat, tray, "button");
  yield [`card window ${seat.user}`, seat.topWindow];
  await seat.closeWindows();
}
