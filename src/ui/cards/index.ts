import { cardOf } from "../../core/card.ts";
import { trackOpenCards } from "../../core/open-cards.ts";
import { keepNavigationKeys } from "../windows/keyboard.ts";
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
        html.querySelector(".message-content")?.replaceChildren(await cardElement(card));
      }
      return html;
    }
  } as typeof ChatMessage;
  trackOpenCards();
  followWorld();
  keepWaitingTray();
}
