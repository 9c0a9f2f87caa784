/** Draws a card's body and footer into a form, and keeps the drawn copies up to date. */
import { cardOf, type AnyCard } from "../../core/card.ts";
import { messagesOf } from "../../core/continuations.ts";
import { findActor, nameOf } from "../../core/documents.ts";
import { listOf, t } from "../../core/i18n.ts";
import { isWaiting } from "../../core/open-cards.ts";
import { templatePath } from "../../core/system.ts";
import { intentsOf } from "../../requests/intent.ts";
import { incoming, undeliveredEntries } from "../../requests/ledger.ts";
import { LONGEST_TEXT } from "../../requests/payload.ts";
import { obstacleTo, selectionOf, undoFor } from "../../requests/undo.ts";
import { isRolling, withoutSpoilers } from "../dice-so-nice.ts";
import { rulesetOf } from "../ruleset.ts";
import { morph } from "../windows/morph.ts";
import type { CardView, CardViewer } from "./view.ts";
import { hasPanel, restoreDraft, restoreFocus, viewerOf } from "./viewer.ts";

/** Each drawn copy of a card, and the message that it stands in. */
const forms = new Map<HTMLFormElement, ChatMessage>();
/** Those that have had a panel open or someone to wait for: their prices and choices follow the actors. */
const liveForms = new WeakSet<HTMLFormElement>();
const latestDrawing = new WeakMap<HTMLFormElement, Promise<string>>();
const shownMarkup = new WeakMap<HTMLFormElement, string>();
const awaitedUntil = new WeakMap<HTMLFormElement, number>();
let inertDocument: Document | undefined;

/** A new copy reaches the page a little after it is drawn, and meanwhile must not be taken for a discarded one. */
const PLACING_MS = 3000;

export async function draw(form: HTMLFormElement, message: ChatMessage): Promise<void> {
  const card = cardOf(message);
  // Unchanged markup is patched in too, since that puts back what a refused control showed.
  shownMarkup.delete(form);
  if (card) await show(form, message, card, markup(card));
}

async function show(
  form: HTMLFormElement,
  message: ChatMessage,
  card: AnyCard,
  drawing: Promise<string>,
): Promise<void> {
  const { panel } = viewerOf(card.id);
  latestDrawing.set(form, drawing);
  const html = await drawing;
  if (latestDrawing.get(form) !== drawing) return;
  if (viewerOf(card.id).panel !== panel) return draw(form, message);
  if (form.isConnected) awaitedUntil.delete(form);
  else if (!form.hasChildNodes()) awaitedUntil.set(form, Date.now() + PLACING_MS);

  if (shownMarkup.get(form) !== html) patch(form, html, card.undone);
  // Dice So Nice hides a new continuation until its dice land, so the card stays where it was until then.
  if (!forms.has(form) || !isRolling(message))
    form.classList.toggle("faf-card-continued", messagesOf(card).at(-1) !== message);
  restoreDraft(card.id, form);
  restoreFocus(card.id, form);

  const isLive = hasPanel(card.id) || isWaiting(card) || isRolling(message) || viewOf(card).alwaysLive;
  forms.set(form, message);
  if (isLive || card.mayWaitAgain || awaitedBy(card).length > 0) liveForms.add(form);
}

function patch(form: HTMLFormElement, html: string, undone: boolean): void {
  const fresh = form.hasChildNodes() ? (form.cloneNode() as HTMLFormElement) : form;
  fresh.innerHTML = html;
  fresh.classList.toggle("faf-card-undone", undone);
  if (undone) for (const control of fresh.elements) control.setAttribute("disabled", "");
  if (fresh !== form) morph(form, fresh);
  shownMarkup.set(form, html);
}

/** Redraws the live copies of the cards that pass the test. */
export function redrawLive(isConcerned: (card: AnyCard) => boolean): void {
  redraw((card, form) => liveForms.has(form) && isConcerned(card));
}

/** Of the cards that pass the test, redraws only those whose Undo has come or gone since they were drawn. */
export function redrawStaleUndo(isConcerned: (card: AnyCard) => boolean): void {
  redraw((card, form) => {
    if (card.undone) return false;
    // A card's own way back, such as Reopen, goes with an ending even if the card changed nothing.
    if (form.querySelector("[data-takes-back]") && card.undoRefusal()) return true;
    if (card.trail.receipts.length === 0) return false;
    const shown = form.querySelector<HTMLElement>("[data-undo]")?.dataset.undo;
    const mayDiffer = isConcerned(card) || (shown !== undefined && card.undoRefusal() !== null);
    return mayDiffer && shown !== undoOffer(card)?.text;
  });
}

/** Redraws every copy of one card. */
export function redrawCard({ id }: AnyCard): void {
  redraw((card) => card.id === id);
}

function redraw(isDue: (card: AnyCard, form: HTMLFormElement) => boolean): void {
  const drawings = new Map<string, Promise<string>>();
  for (const [form, message] of forms) {
    const card = cardOf(game.messages.get(message.id ?? ""));
    const isNew = Date.now() < (awaitedUntil.get(form) ?? 0);
    if (!card || (!form.isConnected && !isNew)) forms.delete(form);
    else if (isDue(card, form)) {
      const drawing = drawings.get(card.id) ?? markup(card);
      drawings.set(card.id, drawing);
      void show(form, message, card, drawing);
    }
  }
}

function markup(card: AnyCard): Promise<string> {
  return withoutSpoilers(card.parent, () => currentMarkup(card));
}

async function currentMarkup(card: AnyCard): Promise<string> {
  const footer = await foundry.applications.handlebars.renderTemplate(templatePath("ui/cards/footer"), {
    undoneBy: card.trail.undoneBy,
    undo: undoOffer(card),
    onItsWay: listOf(awaitedBy(card).map(nameOf)),
    waitsForGM: waitsForAbsentGM(card),
    isContinued: messagesOf(card).length > 1,
    intents: card.undone ? [] : intentsOf(game.user, card),
    saysIntent: viewerOf(card.id).panel === "intent",
    longest: LONGEST_TEXT,
  });
  return (await bodyMarkup(card, viewerOf(card.id))) + footer;
}

async function bodyMarkup(card: AnyCard, viewer: CardViewer): Promise<string> {
  try {
    const view = viewOf(card);
    const context = await view.context(card, viewer);
    return await foundry.applications.handlebars.renderTemplate(templatePath(view.template), { ...context });
  } catch (error) {
    console.warn(error);
    return `<p class="faf-notice">${t("FAF.Card.damaged")}</p>`;
  }
}

/** A card to be read and not shown. It is kept out of the page's document, which slows down with each form that it owns. */
export async function cardBody(card: AnyCard): Promise<HTMLElement> {
  const body = (inertDocument ??= document.implementation.createHTMLDocument()).createElement("div");
  body.innerHTML = await bodyMarkup(card, { panel: null, draft: {} });
  return body;
}

/** The actors to whom something of the card's is still on its way. */
function awaitedBy(card: AnyCard): Actor[] {
  return [...incoming.keys()]
    .flatMap((uuid) => findActor(uuid) ?? [])
    .filter((actor) => undeliveredEntries(actor).some((entry) => entry.card === card.id));
}

function waitsForAbsentGM(card: AnyCard): boolean {
  if (game.users.activeGM || !isWaiting(card)) return false;
  return card.waitingFor().some(({ actor }) => !findActor(actor)?.hasPlayerOwner);
}

/** The button's label; or, for one who could undo the card but for later play, what is in the way. */
function undoOffer(card: AnyCard): { text: string; isBlocked: boolean } | null {
  const hasEffects = card.trail.receipts.length > 0;
  if (!card.parent.isRoll && !hasEffects && !isWaiting(card)) return null;
  const undo = undoFor(game.user, card);
  if (undo.scope === "none") return null;
  const obstacle = hasEffects && obstacleTo(game.user, card, selectionOf(undo));
  if (obstacle) return { text: obstacle.message, isBlocked: true };
  return { text: t(undo.scope === "step" ? "FAF.Card.undoStep" : "FAF.Card.undo"), isBlocked: false };
}

export function viewOf({ parent: message }: AnyCard): CardView<AnyCard, object> {
  const view = rulesetOf(message)?.cards[message.type]?.view;
  if (!view) throw new Error(`No view for a card of type ${message.type}`);
  return view as CardView<AnyCard, object>;
}
