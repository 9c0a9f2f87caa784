/** Draws a card's body and footer into a form, and keeps the drawn copies up to date. */
import { entriesOfCard } from "../../commands/card-entries.ts";
import { templatePath } from "../system.ts";
import { t } from "../text.ts";
import { morph } from "../windows/morph.ts";
import { cardOf, type AnyCard } from "./card.ts";
import { isWaiting } from "./open-cards.ts";
import { restoreDraft, restoreFocus, viewerOf } from "./viewer.ts";

/** The copies of cards that have a panel open or someone to wait for: their prices and choices follow the actors. */
const liveForms = new Map<HTMLFormElement, ChatMessage>();
const latestDrawing = new WeakMap<HTMLFormElement, Promise<string>>();
const firstDrawn = new WeakMap<HTMLFormElement, number>();

/** A new copy reaches the page a little after it is drawn, and meanwhile must not be taken for a discarded one. */
const PLACING_MS = 3000;

export async function draw(form: HTMLFormElement, message: ChatMessage): Promise<void> {
  const card = cardOf(message);
  if (!card) return;
  const { panel } = viewerOf(card.id);
  const drawing = markup(card);
  latestDrawing.set(form, drawing);
  const html = await drawing;
  if (latestDrawing.get(form) !== drawing) return;
  if (viewerOf(card.id).panel !== panel) return draw(form, message);
  if (!firstDrawn.has(form)) firstDrawn.set(form, Date.now());

  const fresh = form.cloneNode() as HTMLFormElement;
  fresh.innerHTML = html;
  fresh.classList.toggle("faf-card-undone", card.undone);
  if (card.undone) for (const control of fresh.elements) control.setAttribute("disabled", "");
  morph(form, fresh);
  restoreDraft(card.id, form);
  restoreFocus(card.id, form);

  if (viewerOf(card.id).panel !== null || isWaiting(card)) liveForms.set(form, message);
  else liveForms.delete(form);
}

/** Redraws the live copies of one card, or of all. */
export function redrawLive(only?: ChatMessage): void {
  for (const [form, message] of liveForms) {
    const isNew = Date.now() - (firstDrawn.get(form) ?? 0) < PLACING_MS;
    if (!form.isConnected && !isNew) liveForms.delete(form);
    else if (message === (only ?? message)) void draw(form, message);
  }
}

async function markup(card: AnyCard): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const footer = await renderTemplate(templatePath("shared/cards/footer"), {
    undoneBy: card.trail.undoneBy,
    canUndo: mayOfferUndo(card),
    canCopy: card.settled,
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
