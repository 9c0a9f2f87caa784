import { configOf } from "../../core/config.ts";
import { Roll } from "../../core/dice/roll.ts";
import { ChatMessage } from "../../core/documents/chat-message.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { reportError } from "../../core/runtime.ts";
import { tracked } from "../activity.ts";
import { byId, h, parseHTML } from "../dom.ts";

/** As in Foundry, only the latest messages are drawn at the start. */
const BATCH_SIZE = 100;

export class ChatLog {
  readonly element = byId("chat");
  readonly #list = h("ol", { class: "chat-log themed theme-light" });
  readonly #scroller = h("div", { class: "chat-scroll", tabindex: 0 }, this.#list);
  #queue = Promise.resolve();
  #isScrolledUp = false;

  async hostStart(): Promise<void> {
    this.element.prepend(this.#scroller);
    this.#scroller.addEventListener("scroll", () => (this.#isScrolledUp = this.#scroller.scrollTop < 0));
    Hooks.on("createChatMessage", (message: ChatMessage) => void this.updateMessage(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => void this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => void this.updateMessage(message));
    await Promise.all(
      game.messages.contents.slice(-BATCH_SIZE).map((message) => this.updateMessage(message)),
    );
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return (this.#queue = tracked(this.#queue.then(() => this.#draw(message)).catch(reportError)));
  }

  scrollBottom(): void {
    // Setting it forces a layout, even where it changes nothing.
    if (this.#isScrolledUp) requestAnimationFrame(() => (this.#scroller.scrollTop = 0));
  }

  async processMessage(message: string): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (!Hooks.call("chatMessage", this, message, { user: game.userId, speaker })) return undefined;
    const [, command, rest = ""] = /^(\/\S+)\s*(.*)/s.exec(parseHTML(message).textContent) ?? [];
    if (command === "/r" || command === "/roll") return Roll.create(rest).toMessage({ speaker });
    if (command) throw new Error(`${command} is not a valid chat message command.`);
    return configOf("ChatMessage").documentClass.create({ content: message, speaker });
  }

  async #draw(message: ChatMessage): Promise<void> {
    const shown = this.#list.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!game.messages.has(message.id) || !message.visible) return shown?.remove();
    const element = await message.renderHTML();
    // Foundry draws a message again for its notification and for each popped-out log.
    await message.renderHTML();
    if (shown) shown.replaceWith(element);
    else this.#list.append(element);
    if (!shown) this.scrollBottom();
  }
}
