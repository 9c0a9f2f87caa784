import { configOf } from "../../core/config.ts";
import type { Combat, Combatant } from "../../core/documents/combat.ts";
import type { TokenDocument } from "../../core/documents/scene.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { button, h } from "../dom.ts";
import { changesOf, Panel } from "./panel.ts";

export async function toggleCombatant(token: TokenDocument): Promise<void> {
  const sceneId = token.parent?.id;
  const combat =
    game.combat ??
    ((await configOf("Combat").documentClass.create({ scene: sceneId, active: true })) as Combat);
  const present = combat.combatants.find(({ tokenId }) => tokenId === token.id);
  if (present) await present.delete();
  else
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId: token.id, sceneId, actorId: token.actorId },
    ]);
}

function combatantRow(combatant: Combatant): HTMLElement {
  const { id, name, img, combat, initiative } = combatant;
  const isActive = combat?.started && combat.combatant === combatant;
  const label = h(
    "div",
    { class: "token-name" },
    h("strong", { class: "name" }, name),
    h("div", { class: "combatant-controls" }),
  );
  return h(
    "li",
    { class: `combatant${isActive ? " active" : ""}`, "data-combatant-id": id },
    h("img", { class: "token-image", src: img ?? undefined, alt: "" }),
    label,
    h("div", { class: "token-initiative" }, initiative !== null && String(initiative)),
  );
}

function controlsOf(combat: Combat): (HTMLElement | false)[] {
  const { isGM } = game.user;
  const control = (label: string, onclick: () => unknown): HTMLElement => button({ onclick }, label);
  if (!combat.started) return [isGM && control("Begin Combat", () => combat.startCombat())];
  return [
    (isGM || Boolean(combat.combatant?.isOwner)) && control("Next Turn", () => combat.nextTurn()),
    isGM && control("Next Round", () => combat.nextRound()),
    isGM && control("End Combat", () => combat.delete()),
  ];
}

export function createCombatTracker(): Panel {
  return new Panel("combat", changesOf("Combat", "Combatant"), (panel) => {
    const { combat } = game;
    const stage = combat?.started ? `Round ${String(combat.round)}` : "Not Started";
    const rows = combat?.turns.filter(({ visible }) => visible).map(combatantRow) ?? [];
    panel.element.replaceChildren(
      h("header", { class: "combat-tracker-header" }, h("h2", {}, combat ? stage : "No Encounter")),
      h("ol", { class: "combat-tracker" }, ...rows),
      h("div", { class: "combat-controls action-buttons" }, ...(combat ? controlsOf(combat) : [])),
    );
    Object.assign(panel, { viewed: combat });
    Hooks.callAll(
      "renderCombatTracker",
      panel,
      panel.element,
      { combat },
      { parts: ["header", "tracker", "footer"] },
    );
  });
}
