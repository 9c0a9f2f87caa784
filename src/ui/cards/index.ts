import { cardOf } from "../../core/card.ts";
import { trackOpenCards } from "../../core/open-cards.ts";
import { attempt } from "../../core/refusal.ts";
import { onRolled } from "../../requests/request.ts";
import { keepNavigationKeys } from "../windows/keyboard.ts";
import { showOwnRoll } from "./card-window.ts";
import { cardElement } from "./element.ts";
import { followWorld } from "./follow.ts";
import { keepWaitingTray } from "./waiting.ts";

/** Foundry draws the old messages while it starts, and does not wait for the partials that they use. */
export function registerCards(partialsLoaded: Promise<unknown>): void {
  // Foundry keeps the frame and the hiding of private rolls; only a readable card's content is ours.
  CONFIG.ChatMessage.documentClass = class CardMessage extends ChatMessage.implementation {
    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      const html = await super.renderHTML(options);
      const card = cardOf(this);
      if (card && this.isContentVisible) {
        await partialsLoaded.catch(console.error);
        html.classList.add("faf-message");
        html.addEventListener("keydown", keepNavigationKeys);
        html.querySelector(".message-content")?.replaceChildren(await cardElement(card, this));
      }
      return html;
    }
  } as typeof ChatMessage;
  trackOpenCards();
  followWorld();
  onRolled((message) => void attempt(() => showOwnRoll(message)));
  keepWaitingTray();
  Hooks.on("renderChatLog", (_log, html) => {
    const list = html.querySelector(".chat-log");
    if (list) removeDoubles(list);
  });
}

/** Early builds of 13 post a message a second time if it changes while it is being drawn. */
function removeDoubles(list: Element): void {
  const idOf = (node: Node): string => (node as Partial<HTMLElement>).dataset?.messageId ?? "";
  // An ending can redraw hundreds of cards, so the log is not searched for each.
  const shown = new Map<string, Node>([...list.children].map((child) => [idOf(child), child]));
  const onChange = ({ addedNodes, removedNodes }: MutationRecord): void => {
    for (const removed of removedNodes) if (shown.get(idOf(removed)) === removed) shown.delete(idOf(removed));
    for (const added of addedNodes) {
      const [message, first] = [game.messages.get(idOf(added)), shown.get(idOf(added))];
      if (!message || !cardOf(message) || added.parentNode !== list) continue;
      if (first?.parentNode !== list || first === added) shown.set(idOf(added), added);
      else {
        list.removeChild(added);
        // The copy that stays may be the older one.
        void (ui.chat as unknown as Log).updateMessage(message);
      }
    }
  };
  new MutationObserver((changes) => changes.forEach(onChange)).observe(list, { childList: true });
}

/** In the typings for 13, the chat log is a stub. */
interface Log {
  updateMessage(message: ChatMessage): Promise<void>;
}
