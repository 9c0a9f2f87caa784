/** Three ways to the GM's screen, so that a table with no map has two. */
import { playedRulesets, rulesets } from "../games.ts";
import { attempt } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { addDirectoryButton } from "../sidebar.ts";
import { SYSTEM_ID } from "../system.ts";

/** The typings brand this word, which Foundry takes as it is. */
const SHIFT = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
const ICONS = { fate: "fa-book-open", mafia: "fa-user-secret" };

export function offerScreens(): void {
  for (const ruleset of rulesets) {
    const label = `FAF.Habits.Screen.${ruleset.id}`;
    const open = (): void => void attempt(ruleset.screen);
    const visible = (): boolean => isOffered(ruleset);
    addDirectoryButton({
      id: `${ruleset.id}-screen`,
      label,
      icon: ICONS[ruleset.id],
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
        icon: `fa-solid ${ICONS[ruleset.id]}`,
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
