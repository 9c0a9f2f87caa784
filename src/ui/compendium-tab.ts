/** Foundry's list of compendia, with ours in the other language or for the other game put away. */
import { language, t } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { valueAt } from "../lib/objects.ts";
import { playedRulesets } from "./ruleset.ts";

export function registerCompendiumTab(): void {
  let showsAll = false;
  Hooks.on("renderCompendiumDirectory", (_directory, html) => {
    const button = document.createElement("button");
    const show = (): void => {
      putAway(html, showsAll);
      button.textContent = t(showsAll ? "FAF.Habits.Packs.fewer" : "FAF.Habits.Packs.all");
    };
    button.type = "button";
    button.className = "faf-other-packs";
    button.addEventListener("click", () => {
      showsAll = !showsAll;
      show();
    });
    html.querySelector(".faf-other-packs")?.remove();
    (html.querySelector(".directory-footer") ?? html).append(button);
    show();
  });
}

/** A class of our own, since Foundry's search shows and hides the same rows. */
function putAway(directory: HTMLElement, showsAll: boolean): void {
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack], .folder")) {
    const packs = row.dataset.pack ? [row] : [...row.querySelectorAll<HTMLElement>("[data-pack]")];
    row.classList.toggle("faf-put-away", !showsAll && packs.length > 0 && packs.every(isOther));
  }
}

function isOther({ dataset }: HTMLElement): boolean {
  const flags = valueAt(game.packs.get(dataset.pack ?? "")?.metadata, `flags.${SYSTEM_ID}`);
  const isPlayed = playedRulesets().some(({ id }) => id === valueAt(flags, "game"));
  return flags !== undefined && !(isPlayed && valueAt(flags, "lang") === language());
}
