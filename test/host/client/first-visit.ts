/** What a GM meets in a new world: the choice of language, and core's tour. */
import { Hooks } from "../core/hooks.ts";
import { button, h } from "./dom.ts";

/** The address stands for Foundry's client setting, which takes effect at the next load. */
export function followLanguage(lang: string): void {
  localStorage.setItem("core.language", JSON.stringify(lang));
  Hooks.on("clientSettingChanged", (key: string, value: string) => {
    if (key !== "core.language") return;
    const address = new URL(location.href);
    address.searchParams.set("lang", value);
    history.replaceState(null, "", address);
  });
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- it is a class in Foundry
export class Tour {
  static get tourInProgress(): boolean {
    return document.querySelector(".tour-overlay") !== null;
  }
}

/** Foundry starts it by itself, and the host when the address has `tour`. Its overlay takes every click. */
export function startTour(): void {
  if (!new URLSearchParams(location.search).has("tour")) return;
  const exit = button({ onclick: () => overlay.remove() }, "Exit the tour");
  const overlay: HTMLElement = h("div", { class: "tour-overlay" }, exit);
  overlay.style.cssText = "position: fixed; inset: 0; z-index: 9999; background: #0008";
  document.body.append(overlay);
}
