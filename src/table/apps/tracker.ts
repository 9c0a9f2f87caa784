/** Puts the turn order into Foundry's own combat tracker. */
import { t } from "../../core/i18n.ts";
import { attempt } from "../../core/refusal.ts";
import { actedIn, mayPassTurn, nextUp } from "../data/turn-order.ts";
import { passTurnTo, registerCombat } from "./combat.ts";

export function registerTurns(): void {
  registerCombat();
  // Foundry does not know that a sheet can take someone out of the fight.
  Hooks.on("updateActor", (_actor, changes) => {
    if (game.combat && foundry.utils.hasProperty(changes, "system.status")) void ui.combat?.render();
  });
  Hooks.on("renderCombatTracker", (tracker, html) => {
    if (tracker.viewed) markRows(tracker.viewed, html);
  });
}

function markRows(combat: Combat, html: HTMLElement): void {
  const acted = actedIn(combat);
  const next = mayPassTurn(game.user, combat) ? nextUp(combat).combatants : [];
  for (const row of html.querySelectorAll<HTMLElement>("li[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const combatant = next.find((each) => each.id === id);
    const mark = document.createElement("span");
    mark.className = "faf faf-turn";
    if (acted.includes(id) && !combatant) mark.append(t("FAF.Turns.acted"));
    if (combatant) mark.append(passButton(combat, combatant));
    for (const old of row.querySelectorAll(".faf-turn, .token-initiative")) old.remove();
    row.append(mark);
  }
}

function passButton(combat: Combat, { id, name }: Combatant): HTMLElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "faf-button";
  button.textContent = t("FAF.Turns.next");
  button.ariaLabel = t("FAF.Turns.nextNamed", { name: name ?? "" });
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    if (event.detail <= 1) void attempt(() => passTurnTo(combat, id ?? ""));
  });
  return button;
}
