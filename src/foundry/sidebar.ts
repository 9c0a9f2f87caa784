import { attempt } from "./refusal.ts";
import { t } from "./text.ts";

export interface DirectoryButton {
  /** Becomes `data-faf-button`. */
  id: string;
  /** A Font Awesome name, such as `fa-dice`. */
  icon: string;
  /** A localisation key. */
  label: string;
  /** Asked on every render of the directory. By default only a GM gets the button. */
  visible?: () => boolean;
  onClick: () => unknown;
}

/** Adds a button under Foundry's own at the top of the Actors sidebar. Call it in `init`. */
export function addDirectoryButton(spec: DirectoryButton): void {
  const { id, visible = () => game.user.isGM } = spec;
  Hooks.on("renderActorDirectory", (_directory, html) => {
    // A render may leave the header, and so the last button, in place.
    html.querySelector(`[data-faf-button="${id}"]`)?.remove();
    if (visible()) buttonRow(html).append(buttonOf(spec));
  });
}

function buttonRow(directory: HTMLElement): Element {
  const known = directory.querySelector(".faf-directory-buttons");
  if (known) return known;
  const row = document.createElement("div");
  row.className = "faf-directory-buttons action-buttons flexrow";
  const foundrys = directory.querySelector(".header-actions");
  if (foundrys) foundrys.after(row);
  else (directory.querySelector("header") ?? directory).prepend(row);
  return row;
}

function buttonOf({ id, icon, label, onClick }: DirectoryButton): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.dataset.fafButton = id;
  button.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i>`;
  button.append(t(label));
  button.addEventListener("click", () => void attempt(onClick));
  return button;
}
