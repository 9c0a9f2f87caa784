import { cardOf, requireCard } from "../../core/card.ts";
import { diceLanded } from "../dice-so-nice.ts";
import { openInView, type WindowOptions } from "../windows/window.ts";

const WIDTH = 360;
const MARGIN = 16;

type Application = foundry.applications.api.ApplicationV2.Any;

/** In the typings for 13, this class and the chat log are stubs. */
const ChatPopout = foundry.applications.sidebar.apps.ChatPopout as unknown as new (
  options: WindowOptions & { message: ChatMessage },
) => foundry.applications.api.ApplicationV2;

interface Notifier {
  _shouldShowNotifications?(): boolean;
}

/** Foundry's window for one message, made to scroll and to stay on the screen as its card grows. */
class CardWindow extends ChatPopout {
  static DEFAULT_OPTIONS: WindowOptions = {
    classes: ["faf", "faf-card-window"],
    position: { width: WIDTH },
  };

  readonly #growth = new ResizeObserver(() => void (this.rendered && this.setPosition({})));

  /** The list is kept from one render to the next, and with it how far it is scrolled. */
  protected override _replaceHTML(message: HTMLElement, content: HTMLElement): void {
    const list = content.querySelector("ol") ?? content.appendChild(document.createElement("ol"));
    list.replaceChildren(message);
    this.#growth.observe(list);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#growth.disconnect();
  }
}

function windowOf(message: ChatMessage): Application | undefined {
  const windows: unknown[] = Object.values(message.apps);
  return windows.find((window) => window instanceof ChatPopout);
}

/** Opens the card in a window of its own, however far up the log it is. */
export async function showCard(uuid: string): Promise<Application> {
  const message = requireCard(uuid).parent;
  // Dice So Nice would hide the message, and never show it again outside the log.
  await diceLanded(message);
  const window = windowOf(message) ?? new CardWindow({ message });
  await openInView(window);
  window.element.querySelector<HTMLElement>(".faf-card")?.focus();
  return window;
}

/** Each roll's window takes the place of the last one's. */
let latestRoll: Application | undefined;

/** Shows a roller their card while the chat is out of view. The sidebar and the focus stay as they are. */
export async function showOwnRoll(message: ChatMessage): Promise<void> {
  await diceLanded(message);
  if (!needsWindow(message) || windowOf(message)) return;
  const left = ui.sidebar.element.getBoundingClientRect().left - WIDTH - MARGIN;
  const earlier = latestRoll;
  const window = (latestRoll = new CardWindow({ message, position: { left, top: 4 * MARGIN } }));
  await earlier?.close({ animate: false });
  if (window === latestRoll) await openInView(window);
}

function needsWindow(message: ChatMessage): boolean {
  const card = cardOf(game.messages.get(message.id ?? ""));
  const isLogInView = (ui.sidebar.expanded && ui.chat.active) || ui.chat.popout?.rendered === true;
  if (!card || !message.isContentVisible || isLogInView) return false;
  // A notification lasts five seconds, which is enough only to read a new card that is already finished.
  const isNotified = message.isAuthor && (ui.chat as Notifier)._shouldShowNotifications?.() === true;
  return !(card.settled && isNotified);
}
