/** The cards that still have a step to play, kept up to date by hooks so that nobody has to search the log. */
import { valueAt } from "../lib/objects.ts";
import { cardOf, isContinuation, type AnyCard } from "./card.ts";

const RECENT_CARDS = 10;

/** The fields of an episode or a scene that decide who is where. No card names it for that. */
export const SEATING = ["system.cast", "system.present", "system.running", "system.current"];

const open = new Set<string>();
const waiting = new Set<string>();
/** The stored data of the cards that may wait again, by their ids, as text in which to look for an actor's id. */
const dormant = new Map<string, string>();
/** The ids of the few cards that changed last. */
let recent: string[] = [];
const watchers = new Set<(rechecked?: AnyCard) => void>();

export function trackOpenCards(): void {
  Hooks.once("ready", () => {
    for (const message of game.messages) track(message);
    tellWatchers();
  });
  const onChange = (message: ChatMessage, isNew: boolean): void => {
    const wasOpen = isNew || open.has(cardOf(message)?.id ?? "");
    const card = track(message);
    if (card) recent = [card.id, ...recent.slice(0, RECENT_CARDS)];
    if (card && isNew && message.isRoll && message.isContentVisible)
      Hooks.callAll("fateAndFamily.roll", message);
    if (card && wasOpen && !open.has(card.id)) announceSettled(card);
    tellWatchers();
  };
  Hooks.on("createChatMessage", (message) => onChange(message, !isContinuation(message)));
  Hooks.on("updateChatMessage", (message) => onChange(message, false));
  Hooks.on("deleteChatMessage", ({ id }) => {
    open.delete(id ?? "");
    dormant.delete(id ?? "");
    if (waiting.delete(id ?? "")) tellWatchers();
  });
  Hooks.on("updateActor", ({ id }, changed) =>
    wakeCards(SEATING.some((path) => valueAt(changed, path) !== undefined) ? null : id),
  );
  Hooks.on("deleteActor", () => wakeCards(null));
}

/** Finds the cards that have a step to play again, among those that name the actor; or, with none, among all. */
function wakeCards(actorId: string | null): void {
  for (const [id, stored] of dormant) {
    const card = stored.includes(actorId ?? "") && cardOf(game.messages.get(id));
    if (card && ((!waiting.has(id) && isWaiting(card)) || (!open.has(id) && isOpen(card)))) recheckCard(card);
  }
}

/** Oldest first, and only those that the user may read. */
export function openCards(): AnyCard[] {
  return readable(open);
}

/** The cards that were waiting for someone when they last changed. */
export function waitingCards(): AnyCard[] {
  return readable(waiting);
}

export function watchCards(watcher: (rechecked?: AnyCard) => void): void {
  watchers.add(watcher);
}

/** For a card whose state has changed with another message, while its own has not. */
export function recheckCard(card: AnyCard): void {
  track(card.parent);
  tellWatchers(card);
}

/** A request's writes go out together, so its cards may arrive before the change to an actor that they tell of. */
export function recheckCardsOf(request: string): void {
  for (const card of readable(new Set(recent))) if (card.trail.request === request) recheckCard(card);
}

function readable(ids: Set<string>): AnyCard[] {
  return [...ids]
    .flatMap((id) => cardOf(game.messages.get(id)) ?? [])
    .filter((card) => card.parent.isContentVisible);
}

function track(message: ChatMessage): AnyCard | null {
  const card = cardOf(message);
  if (!card) return null;
  keep(open, card.id, isOpen(card));
  keep(waiting, card.id, isWaiting(card));
  if (holds(() => !card.undone && card.mayWaitAgain)) dormant.set(card.id, JSON.stringify(card.stored));
  else dormant.delete(card.id);
  return card;
}

function isOpen(card: AnyCard): boolean {
  return holds(() => !card.undone && !card.settled);
}

export function isWaiting(card: AnyCard): boolean {
  return holds(() => !card.undone && card.waitingFor().length > 0);
}

/** A damaged card may throw at any question, and must not hide the others. */
function holds(question: () => boolean): boolean {
  try {
    return question();
  } catch {
    return false;
  }
}

function keep(ids: Set<string>, id: string, belongs: boolean): void {
  if (belongs) ids.add(id);
  else ids.delete(id);
}

function announceSettled({ parent: message, undone }: AnyCard): void {
  if (message.isRoll && message.isContentVisible && !undone) Hooks.callAll("fateAndFamily.settled", message);
}

function tellWatchers(rechecked?: AnyCard): void {
  for (const watcher of watchers) watcher(rechecked);
}
