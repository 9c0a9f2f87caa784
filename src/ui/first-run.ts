/** When the first run is offered. Its window loads when it is needed. */
import { attempt } from "../core/refusal.ts";
import { defineSetting, registerMenu } from "../core/settings.ts";
import { pause } from "../lib/async.ts";
import type { Question } from "./ruleset.ts";

/** Foundry starts its tour of a new world at about the time of `ready`. */
const TOUR_MS = 400;

/** Set by an answer or a refusal. Closing the window is neither. */
const welcomed = defineSetting({ key: "welcomed", initial: false, hidden: true });

/** `questions` are asked whichever game is played. */
export function registerFirstRun(questions: () => Question[]): void {
  const open = (): Promise<void> =>
    attempt(async () => (await import("./welcome.ts")).welcome(questions(), welcomed));

  welcomed.register();
  const labels = {
    name: "FAF.Habits.Welcome.Menu.name",
    label: "FAF.Habits.Welcome.Menu.label",
    hint: "FAF.Habits.Welcome.Menu.hint",
    icon: "fa-solid fa-dice",
  };
  registerMenu("welcome", labels, () => void open());
  Hooks.once("ready", () => {
    // A world that already has characters has no need of it.
    if (game.user.isActiveGM && !welcomed.get() && game.actors.size === 0) void afterTour().then(open);
  });
}

/** A tour's overlay blocks every click. No hook says that it has ended, but the overlay leaves the page. */
async function afterTour(): Promise<void> {
  await pause(TOUR_MS);
  if (!foundry.nue.Tour.tourInProgress) return;
  await new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body, { childList: true });
  });
  return afterTour();
}
