import { configOf } from "../../core/config.ts";
import { Roll } from "../../core/dice/roll.ts";
import { ChatMessage } from "../../core/documents/chat-message.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { reportError, runtime } from "../../core/runtime.ts";
import { tracked, untrackedTimeout } from "../activity.ts";
import { byId, h, parseHTML } from "../dom.ts";
import type { Sidebar } from "./sidebar.ts";

/** As in Foundry, only the latest messages are drawn at the start. */
const BATCH_SIZE = 100;
const NOTIFY_DURATION = 5000;
/** The typings say only that a narrow window gets no notifications. */
const WIDTH_FOR_NOTIFICATIONS = 1400;

let queue = Promise.resolve();

/** Resolves when the log has drawn all that it has been asked to. */
export function logDrawn(): Promise<void> {
  return queue;
}

export class ChatLog {
  readonly element = byId("chat");
  readonly #list = h("ol", { class: "chat-log themed theme-light" });
  readonly #scroller = h("div", { class: "chat-scroll", tabindex: 0 }, this.#list);
  readonly #notifications = h("ol", { class: "chat-log themed theme-light" });
  readonly #sidebar: Sidebar;
  #isScrolledUp = false;

  constructor(sidebar: Sidebar) {
    this.#sidebar = sidebar;
  }

  get active(): boolean {
    return this.#sidebar.hostIsOnChat;
  }

  /** The log cannot be popped out here. */
  get popout(): undefined {
    return undefined;
  }

  _shouldShowNotifications(): boolean {
    return !(this.active && this.#sidebar.expanded) && innerWidth >= WIDTH_FOR_NOTIFICATIONS;
  }

  async hostStart(): Promise<void> {
    this.element.prepend(this.#scroller);
    byId("stage").append(h("div", { id: "chat-notifications" }, this.#notifications));
    this.#scroller.addEventListener("scroll", () => (this.#isScrolledUp = this.#scroller.scrollTop < 0));
    Hooks.on("createChatMessage", (message: ChatMessage) => void this.updateMessage(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => void this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => void this.updateMessage(message));
    await Promise.all(
      game.messages.contents.slice(-BATCH_SIZE).map((message) => this.updateMessage(message)),
    );
    Hooks.callAll("renderChatLog", this, this.element);
  }

  updateMessage(message: ChatMessage): Promise<void> {
    // Early builds of 13 look for the message at once, and post it again if it is still being drawn (issue 13067).
    const isNew = runtime.generation === 13 && !this.#copyOf(message);
    return (queue = tracked(queue.then(() => this.#draw(message, isNew)).catch(reportError)));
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

  #copyOf({ id }: ChatMessage, list = this.#list): Element | null {
    return list.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async #draw(message: ChatMessage, isNew: boolean): Promise<void> {
    const shown = isNew ? null : this.#copyOf(message);
    const notification = this.#copyOf(message, this.#notifications);
    if (!game.messages.has(message.id) || !message.visible) {
      for (const list of [this.#list, this.#notifications]) this.#copyOf(message, list)?.remove();
      return;
    }
    const element = await message.renderHTML();
    // Foundry draws a message again for its notification and for each popped-out log.
    const second = await message.renderHTML();
    if (notification) notification.replaceWith(second);
    else if (!shown && game.ready && this._shouldShowNotifications()) this.#notify(message, second);
    if (shown) shown.replaceWith(element);
    else this.#list.append(element);
    if (!shown) this.scrollBottom();
  }

  #notify(message: ChatMessage, element: HTMLElement): void {
    this.#notifications.append(element);
    untrackedTimeout(() => this.#copyOf(message, this.#notifications)?.remove(), NOTIFY_DURATION);
  }
}

export function saveLog(text: string): void {
  h("a", { href: URL.createObjectURL(new Blob([text])), download: "fvtt-log.txt" }).click();
}
