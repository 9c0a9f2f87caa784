/**
 * Keeps a result back while Dice So Nice throws its dice. The module hides a new message by itself, but of an appended
 * roll only Foundry's own drawing, and it knows nothing of the tray or the GM's screen.
 */
import { cardOf } from "../core/card.ts";
import { messagesOf } from "../core/continuations.ts";
import { t } from "../core/i18n.ts";

/** The module's own mark. Its `waitFor3DAnimationByMessageID` may never resolve for dice that have landed. */
export function isRolling(message: ChatMessage): boolean {
  return linksOf(message).some((link) => "_dice3danimating" in link && link._dice3danimating === true);
}

/** A continued card has its dice in several messages. */
function linksOf(message: ChatMessage): ChatMessage[] {
  const card = cardOf(message);
  return card ? messagesOf(card) : [message];
}

/** Calls the listener when the last of a message's dice have landed, until `signal` aborts. */
export function onDiceLanded(listener: (message: ChatMessage) => void, signal?: AbortSignal): void {
  const hook = Hooks.on("diceSoNiceRollComplete", (id) => {
    const message = game.messages.get(id);
    if (message && !isRolling(message)) listener(cardOf(message)?.parent ?? message);
  });
  signal?.addEventListener("abort", () => Hooks.off("diceSoNiceRollComplete", hook));
}

export async function diceLanded(message: ChatMessage): Promise<void> {
  if (!isRolling(message)) return;
  const waiting = new AbortController();
  await new Promise<void>((resolve) => {
    onDiceLanded(({ id }) => void (id === message.id && resolve()), waiting.signal);
  });
  waiting.abort();
}

const lastDrawn = new WeakMap<ChatMessage, { rolls: number; markup: Promise<string> }>();

/** A card's markup, or while an appended roll is in the air, what it last was, with its controls off. */
export async function withoutSpoilers(message: ChatMessage, draw: () => Promise<string>): Promise<string> {
  const last = lastDrawn.get(message);
  const rolls = linksOf(message).flatMap((link) => link.rolls).length;
  if (last && last.rolls < rolls && isRolling(message)) {
    const notice = `<small><i class="fa-solid fa-dice" aria-hidden="true"></i> ${t("FAF.Card.rolling")}</small>`;
    return `<fieldset class="faf-card-held" disabled>${await last.markup}</fieldset>${notice}`;
  }
  const markup = draw();
  lastDrawn.set(message, { rolls, markup });
  return markup;
}
