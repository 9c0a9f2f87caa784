/** Keeps the drawn cards in step with the world, redrawing only those that a change concerns. */
import { cardOf, type AnyCard } from "../../core/card.ts";
import { messagesOf } from "../../core/continuations.ts";
import { isWaiting, recheckCard, SEATING, watchCards } from "../../core/open-cards.ts";
import { betweenRequests } from "../../requests/queue.ts";
import { onDiceLanded } from "../dice-so-nice.ts";
import { watch } from "../windows/watch.ts";
import { redrawCard, redrawLive, redrawStaleUndo, viewOf } from "./draw.ts";
import type { WorldChange } from "./view.ts";
import { hasPanel } from "./viewer.ts";

export function followWorld(): void {
  const pending: WorldChange[] = [];
  const note = (document: object, changed: object): boolean => {
    const paths = Object.keys(foundry.utils.flattenObject(changed)).filter((path) => !path.startsWith("_"));
    pending.push({ document, paths });
    return true;
  };
  const redraw = (): void => {
    const changes = pending.splice(0);
    redrawLive((card) => isConcerned(card, changes));
  };
  // The other cards must not keep the request in hand waiting.
  watch(["Actor", "Item", "Setting", "Token"], note, betweenRequests(redraw));
  followUndo();
  watchCards((rechecked) => rechecked && redrawCard(rechecked));
  Hooks.on("userConnected", (user) => void ((user.isGM || game.user.isGM) && redrawLive(isWaiting)));
  // Foundry redraws only the message that changed, and a continued card has several.
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage) => {
      const card = cardOf(message);
      if (card && (card.parent !== message || messagesOf(card).length > 1)) recheckCard(card);
    });
  onDiceLanded(({ id }) => redrawLive((card) => card.id === id || viewOf(card).alwaysLive === true));
}

/** Whether a card can be undone depends on the actors that it changed, and on an ending, which may itself be undone. */
function followUndo(): void {
  const actors = new Set<string | undefined>();
  let isAnyUndone = false;
  const note = (document: object): boolean => {
    if (document instanceof Actor) actors.add(document.uuid);
    else if (document instanceof Item) actors.add(document.actor?.uuid);
    else isAnyUndone ||= cardOf(document)?.undone === true;
    return true;
  };
  const redraw = (): void => {
    redrawStaleUndo(({ trail }) => isAnyUndone || trail.receipts.some(({ actor }) => actors.has(actor)));
    actors.clear();
    isAnyUndone = false;
  };
  watch(["Actor", "Item", "ChatMessage"], note, betweenRequests(redraw));
}

function isConcerned(card: AnyCard, changes: WorldChange[]): boolean {
  if (hasPanel(card.id)) return true;
  const stored = JSON.stringify({ ...card.stored, place: null });
  return changes.some((change) => {
    const { document } = change;
    // A token's moves change nothing, but its actor goes with it.
    if (document instanceof TokenDocument)
      return change.paths.length === 0 && stored.includes(document.id ?? "");
    if (!(document instanceof Actor || document instanceof Item)) return true;
    // A new episode seats its cast with no update, and a deleted one frees them.
    const isSeating = change.paths.length === 0 || change.paths.some((path) => SEATING.includes(path));
    if (document instanceof Actor && isSeating) return true;
    const id = document instanceof Item ? document.actor?.id : document.id;
    return id && (stored.includes(id) || viewOf(card).follows?.(change));
  });
}
