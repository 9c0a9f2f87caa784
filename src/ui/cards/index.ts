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
    if (list) new MutationObserver(removeDoubles).observe(list, { childList: true });
  });
}

/** Early builds of 13 post a message a second time if it changes while it is being drawn. */
function removeDoubles(changes: MutationRecord[]): void {
  // A redraw replaces its message, and an ending can redraw hundreds: searching the log for each would be slow.
  const additions = changes.filter(({ removedNodes }) => removedNodes.length === 0);
  for (const added of additions.flatMap(({ addedNodes }) => [...addedNodes] as Partial<HTMLElement>[])) {
    const message = game.messages.get(added.dataset?.messageId ?? "");
    if (!message || !cardOf(message)) continue;
    const [, ...doubles] =
      added.parentElement?.querySelectorAll(`:scope > [data-message-id="${message.id}"]`) ?? [];
    for (const double of doubles) double.remove();
    // The copy that stays may be the older one.
    if (doubles.length > 0) void (ui.chat as unknown as Log).updateMessage(message);
  }
}

/** In the typings for 13, the chat log is a stub. */
interface Log {
  updateMessage(message: ChatMessage): Promise<void>;
}
