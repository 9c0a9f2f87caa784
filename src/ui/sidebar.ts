import { t } from "../core/i18n.ts";
import { attempt } from "../core/refusal.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { playedRulesets, rulesets, type Ruleset } from "./ruleset.ts";

/** The typings brand this word, which Foundry takes as it is. */
const SHIFT = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;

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

/** Opens the GM's screen from the sidebar, the token controls or a key. Only the controls need a map. */
export function registerScreens(): void {
  for (const ruleset of rulesets) {
    const label = `FAF.Habits.Screen.${ruleset.id}`;
    const open = (): void => void attempt(ruleset.screen);
    const visible = (): boolean => isOffered(ruleset);
    addDirectoryButton({
      id: `${ruleset.id}-screen`,
      label,
      icon: ruleset.screenIcon,
      visible,
      onClick: open,
    });
    Hooks.on("getSceneControlButtons", ({ tokens }) => {
      if (!tokens || !visible()) return;
      const name = `${ruleset.id}Screen`;
      const order = Object.keys(tokens.tools).length;
      tokens.tools[name] = {
        name,
        title: label,
        icon: `fa-solid ${ruleset.screenIcon}`,
        order,
        button: true,
        onChange: open,
      };
    });
  }
  game.keybindings.register(SYSTEM_ID, "screen", {
    name: "FAF.Habits.Screen.key",
    editable: [{ key: "KeyG", modifiers: [SHIFT] }],
    restricted: true,
    onDown() {
      for (const ruleset of playedRulesets()) void attempt(ruleset.screen);
      return true;
    },
  });
}

function isOffered(ruleset: Ruleset): boolean {
  return game.user.isGM && playedRulesets().includes(ruleset);
}
