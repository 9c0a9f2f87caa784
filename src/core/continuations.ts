/**
 * A player who must answer on a card that they may not write posts a continuation: a message of their own with the
 * card's next state. The first message stays the card, and takes on the state of its last valid continuation.
 */
import { differences, matches, valueAt } from "../lib/objects.ts";
import { cardOf, isContinuation, lastLinks, type AnyCard, type Step, type Trail } from "./card.ts";

/** The ids of each card's continuations, valid or not, oldest first. */
const links = new Map<string, Set<string>>();

/** The state that each valid continuation goes on from. */
const origins = new WeakMap<ChatMessage, object>();

/** Call it before any other hook on messages is added, so that those see the card as it now is. */
export function trackContinuations(): void {
  Hooks.once("setup", () => {
    [links, lastLinks].forEach((index) => index.clear());
    for (const message of game.messages.filter(isContinuation)) follow(message);
  });
  Hooks.on("createChatMessage", follow);
  Hooks.on("updateChatMessage", follow);
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    const first = idOfCard(message);
    const rest = [first, ...(links.get(first) ?? [])].filter((id) => game.messages.has(id));
    follow(message);
    // To its readers the messages are one card.
    if (rest.length > 0 && userId === game.user.id && game.user.isGM)
      void ChatMessage.implementation.deleteDocuments(rest);
  });
}

/** All of a card's messages, oldest first. The card is drawn in the last. */
export function messagesOf(card: AnyCard): ChatMessage[] {
  const continuations = [...(links.get(card.id) ?? [])].flatMap(
    (id): ChatMessage | [] => game.messages.get(id) ?? [],
  );
  return [card.parent, ...continuations.filter(({ whisper }) => whisper.length === 0)];
}

/** The cards whose present state is not yet stored in their first message. */
export function continuedCards(): AnyCard[] {
  return [...lastLinks.keys()].flatMap((id) => cardOf(game.messages.get(id)) ?? []);
}

/** Only a public card can be continued, and a continuation cannot undo it, drop its receipts or forge its steps. */
export function mayContinue(card: AnyCard, user: User | null, before: object, after: object): boolean {
  const [old, next] = [before, after].map((state) => valueAt(state, "trail") as Trail) as [Trail, Trail];
  if (!user || card.visibility !== "public" || old.undoneBy !== null || next.undoneBy !== null) return false;
  const othersSteps = ({ steps }: Trail): Step[] => steps.filter((step) => step.user !== user.id);
  const added = next.steps.filter(
    (step) => !old.steps.some((known) => differences(known, step).length === 0),
  );
  // Taking a step back later puts its `before` on the card.
  const states = [after, ...added.map((step) => ({ ...after, ...step.before }))];
  return (
    matches(next.receipts.slice(0, old.receipts.length), old.receipts) &&
    differences(othersSteps(old), othersSteps(next)).length === 0 &&
    states.every((state) => card.allowsContinuation(user, before, state))
  );
}

/** The user's own last continuation of the card, if readers would still accept it with this state in it. */
export function linkToRewrite(card: AnyCard, user: User, state: object): ChatMessage | null {
  const link = lastLinks.get(card.id);
  const origin = link?.author?.id === user.id && origins.get(link);
  return origin && mayContinue(card, user, origin, state) ? link : null;
}

/** Whether two states of a card differ in none but these keys. */
export function changesOnly(before: object, after: object, keys: readonly string[]): boolean {
  // A card that has no place is given one when it is continued.
  const free = ["trail", ...keys, ...(valueAt(before, "place") ? [] : ["place"])];
  return differences(before, after).every(({ path }) => free.includes(path.split(".")[0] ?? ""));
}

function idOfCard(message: ChatMessage): string {
  return (
    (isContinuation(message) ? (valueAt(message._source, "system.trail.continues") as string) : message.id) ??
    ""
  );
}

function follow(message: ChatMessage): void {
  const id = idOfCard(message);
  if (id !== message.id) links.set(id, (links.get(id) ?? new Set<string>()).add(message.id ?? ""));
  if (!links.has(id)) return;
  lastLinks.delete(id);
  const card = cardOf(game.messages.get(id));
  if (!card) return;
  let state = card._source;
  // Of two that go on from one state, the earlier stands.
  for (const link of messagesOf(card).slice(1)) {
    const next = link._source.system as object;
    const isNext =
      link.type === card.parent.type && valueAt(next, "trail.follows") === valueAt(state, "trail.request");
    if (!isNext || !mayContinue(card, link.author, state, next)) continue;
    lastLinks.set(id, link);
    origins.set(link, state);
    state = next;
  }
  card.parent.reset();
}
