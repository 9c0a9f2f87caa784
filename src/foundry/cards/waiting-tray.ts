import { attempt } from "../refusal.ts";
import { templatePath } from "../system.ts";
import { keepNavigationKeys } from "../windows/keys.ts";
import { showCard, type WaitingRow } from "./waiting.ts";

/** Not a window, so that Escape cannot close it: an entry stays until it is answered. */
let tray: HTMLElement | undefined;

export async function showWaitingTray(rows: WaitingRow[]): Promise<void> {
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("shared/cards/waiting"), {
    rows,
  });
  tray ??= document.body.appendChild(createTray());
  tray.innerHTML = html;
  tray.hidden = rows.length === 0;
}

function createTray(): HTMLElement {
  const element = document.createElement("aside");
  element.className = "faf faf-waiting";
  element.setAttribute("aria-labelledby", "faf-waiting-title");
  element.setAttribute("aria-live", "polite");
  element.addEventListener("keydown", keepNavigationKeys);
  element.addEventListener("click", (event) => {
    const card = (event.target as Element).closest<HTMLElement>("[data-card]")?.dataset.card;
    if (card) void attempt(() => showCard(card));
  });
  return element;
}
