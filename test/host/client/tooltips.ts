import { game } from "../core/game.ts";
import { cleanHTML } from "./clean-html.ts";
import { h } from "./dom.ts";

/** `data-tooltip` is a key or HTML, and `data-tooltip-text` is plain text. */
export function activateTooltips(): void {
  const tooltip = document.body.appendChild(h("aside", { id: "tooltip", role: "tooltip", hidden: true }));
  document.body.addEventListener("pointerover", ({ target }) => {
    const source = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    tooltip.hidden = !source;
    if (!source) return tooltip.replaceChildren();
    const { tooltip: html = "", tooltipText } = source.dataset;
    if (tooltipText) tooltip.textContent = tooltipText;
    else tooltip.innerHTML = cleanHTML(game.i18n.localize(html || (source.ariaLabel ?? "")));
    const { left, bottom } = source.getBoundingClientRect();
    tooltip.style.translate = `min(${String(left)}px, 100vw - 100%) ${String(bottom + 4)}px`;
  });
}
