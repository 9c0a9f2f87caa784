/** Draws a card into a chat message's element, and makes its controls work. */
import { undoCard } from "../../commands/undo.ts";
import { attempt } from "../refusal.ts";
import { templatePath } from "../system.ts";
import { t } from "../text.ts";
import type { AnyCard, CardActions, CardEvent } from "./card.ts";
import { cardOf } from "./card.ts";
import { entriesOfCard } from "../../commands/take-back.ts";
import {
  formValues,
  noteDraft,
  noteFocus,
  resetViewer,
  restoreDraft,
  restoreFocus,
  togglePanel,
  viewerOf,
} from "./viewer.ts";

/** The drawn copies of cards that are still in play, whose prices and choices follow the actors. */
const liveForms = new Map<HTMLFormElement, ChatMessage>();
const busyControls = new WeakSet<Element>();
const latestDrawing = new WeakMap<HTMLFormElement, Promise<string>>();
const drawnMarkup = new WeakMap<HTMLFormElement, string>();

export async function cardElement(message: ChatMessage, card: AnyCard): Promise<HTMLFormElement> {
  // A form of its own keeps the radio buttons of one copy of the card apart from those of another.
  const form = document.createElement("form");
  form.className = `faf faf-${card.game} faf-card`;
  form.tabIndex = -1;
  form.autocomplete = "off";
  listen(form, message);
  await draw(form, message);
  // Foundry puts the element in the page only after this function has returned.
  requestAnimationFrame(() => restoreFocus(card.id, form));
  return form;
}

export function keepCardsLive(): void {
  const redrawAll = foundry.utils.debounce(() => {
    for (const [form, message] of liveForms) {
      if (!form.isConnected) liveForms.delete(form);
      else if (isInUse(message)) void draw(form, message);
    }
  }, 30);
  const hooks = ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const;
  for (const hook of hooks) Hooks.on(hook, () => redrawAll());
}

function isInUse(message: ChatMessage): boolean {
  const card = cardOf(message);
  return card !== null && !card.undone && (viewerOf(card.id).panel !== null || card.waitingFor().length > 0);
}

async function draw(form: HTMLFormElement, message: ChatMessage): Promise<void> {
  const card = cardOf(message);
  if (!card) return;
  const drawing = markup(card);
  latestDrawing.set(form, drawing);
  const html = await drawing;
  // A needless redraw would take the button from under a click.
  if (latestDrawing.get(form) !== drawing || drawnMarkup.get(form) === html) return;

  drawnMarkup.set(form, html);
  form.innerHTML = html;
  form.classList.toggle("faf-card-undone", card.undone);
  if (card.undone) for (const button of form.querySelectorAll("button")) button.disabled = true;
  restoreDraft(card.id, form);
  restoreFocus(card.id, form);
}

async function markup(card: AnyCard): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const footer = await renderTemplate(templatePath("shared/cards/footer"), {
    undoneBy: card.trail.undoneBy,
    canUndo: mayOfferUndo(card),
  });
  try {
    return (await renderTemplate(card.template, { ...(await card.view(viewerOf(card.id))) })) + footer;
  } catch (error) {
    console.warn(error);
    return `<p class="faf-notice">${t("FAF.Card.damaged")}</p>${footer}`;
  }
}

function mayOfferUndo(card: AnyCard): boolean {
  if (card.undone || !card.undoable) return false;
  if (game.user.isGM || card.parent.isAuthor) return true;
  const changed = entriesOfCard(card);
  return changed.length > 0 && changed.every(({ actor }) => actor.isOwner);
}

function listen(form: HTMLFormElement, message: ChatMessage): void {
  const id = message.id ?? "";
  const redraw = (): Promise<void> => draw(form, message);
  if (cardOf(message)?.undone === false) liveForms.set(form, message);

  const act = async (control: HTMLElement, name: string, shiftKey: boolean): Promise<void> => {
    const card = cardOf(message);
    if (!card || busyControls.has(control)) return;
    const event: CardEvent = { data: control.dataset, form: formValues(form), shiftKey };
    const actions: CardActions = { undo: () => undoCard.send({ card: card.uuid }), ...card.actions };
    const viewer = viewerOf(id);
    busyControls.add(control);
    await attempt(async () => {
      await actions[name]?.(event);
      // The reader may already have gone on to the next step, in a redrawn copy of the card.
      if (viewerOf(id) === viewer) resetViewer(id);
    }).finally(() => busyControls.delete(control));
    // A refused change leaves its control showing a value that the card does not have.
    if (control.dataset.change) drawnMarkup.delete(form);
    const copies = new Set([
      form,
      ...[...liveForms.keys()].filter((copy) => liveForms.get(copy) === message),
    ]);
    await Promise.all([...copies].filter((copy) => copy.isConnected).map((copy) => draw(copy, message)));
  };

  form.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button[data-action]");
    if (!button) return;
    event.preventDefault();
    // The chat log has actions of its own, under the same attribute.
    event.stopPropagation();
    if (event.detail > 1) return;
    const { action = "", panel = null } = button.dataset;
    if (action !== "panel") return void act(button, action, event.shiftKey);
    togglePanel(id, panel);
    void redraw();
  });
  form.addEventListener("input", (event) => {
    const { name, dataset } = event.target as HTMLInputElement;
    if (name && !dataset.change) noteDraft(id, form, name);
  });
  form.addEventListener("change", (event) => {
    const control = event.target as HTMLElement;
    event.stopPropagation();
    if (control.dataset.change) void act(control, control.dataset.change, false);
    else if ("redraw" in control.dataset) void redraw();
  });
  form.addEventListener("focusin", (event) => noteFocus(id, event.target as HTMLElement));
  form.addEventListener("submit", (event) => event.preventDefault());
}
