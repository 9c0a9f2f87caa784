/** A card's element in the page, with its controls working. */
import { cardOf, type AnyCard } from "../../core/card.ts";
import { attempt } from "../../core/refusal.ts";
import { undoCard } from "../../requests/undo.ts";
import { copier } from "../copy.ts";
import { rulesetOf } from "../ruleset.ts";
import { valuesOf, type Control } from "../windows/controls.ts";
import { showCard } from "./card-window.ts";
import { draw, redrawLive, viewOf } from "./draw.ts";
import { isTyped, listenForTyping, saveTyped } from "./typing.ts";
import type { CardActions } from "./view.ts";
import { closePanelAfter, noteFocus, restoreFocus, togglePanel } from "./viewer.ts";

const busyControls = new WeakSet<Element>();

export async function cardElement(card: AnyCard, message = card.parent): Promise<HTMLFormElement> {
  // A form of its own keeps the radio buttons of one copy of the card apart from those of another.
  const form = document.createElement("form");
  form.className = `faf faf-${rulesetOf(card.parent)?.id} faf-card`;
  form.tabIndex = -1;
  form.autocomplete = "off";
  listen(form, message, card.id);
  await draw(form, message);
  // Foundry puts the element in the page only after this function has returned.
  requestAnimationFrame(() => restoreFocus(card.id, form));
  return form;
}

function listen(form: HTMLFormElement, message: ChatMessage, id: string): void {
  form.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button[data-action]");
    if (!button) return;
    event.preventDefault();
    // The chat log has actions of its own, under the same attribute.
    event.stopPropagation();
    if (event.detail > 1) return;
    const { action = "", panel, key } = button.dataset;
    if (action !== "panel") return void act(form, message, button, event.shiftKey);
    togglePanel(id, panel ?? key ?? null);
    void draw(form, message).then(() => {
      if (panel === "intent") form.querySelector<HTMLElement>("[name^=intent-]")?.focus();
    });
  });
  listenForTyping(form, id, (field) => void act(form, message, field, false));
  form.addEventListener("change", (event) => {
    const control = event.target as Control;
    event.stopPropagation();
    if (control.dataset.change && !isTyped(control)) void act(form, message, control, false);
    else if (control.closest("[data-redraw]")) void draw(form, message);
  });
  form.addEventListener("focusin", (event) => noteFocus(id, event.target as HTMLElement));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if ((target as Control).type === "search") void draw(form, message);
  });
}

async function act(
  form: HTMLFormElement,
  message: ChatMessage,
  control: HTMLElement,
  shiftKey: boolean,
): Promise<void> {
  const card = cardOf(message);
  if (!card || busyControls.has(control)) return;
  // A copy, since the card may be redrawn while the action runs, and the click was on what it said before.
  const data = { ...control.dataset };
  const entered = { form: valuesOf(form), shiftKey };
  const run = async (of: DOMStringMap): Promise<void> => {
    const actions: CardActions = {
      undo: () => undoCard.send({ card: card.uuid }),
      showCard: () => showCard(card.uuid),
      copy: () => copier?.card(card, form),
      ...viewOf(card).actions?.(cardOf(message) ?? card),
    };
    await actions[of.change ?? of.action ?? ""]?.({ data: of, ...entered });
  };

  busyControls.add(control);
  control.ariaBusy = "true";
  await attempt(async () => {
    await saveTyped(card.id, form, run);
    if (!data.change) await closePanelAfter(card.id, () => run(data));
    else if (!isTyped(control)) await run(data);
  }).finally(() => {
    busyControls.delete(control);
    control.ariaBusy = null;
  });

  // A refused change has left its list showing a value that the card does not have.
  for (const option of control.querySelectorAll("option")) option.selected = option.defaultSelected;
  if (form.isConnected) await draw(form, message);
  redrawLive(({ id }) => id === card.id);
}
