/**
 * Keeps a result back while Dice So Nice throws its dice. The module hides a new message by itself, but of an appended
 * roll only Foundry's own drawing, and it knows nothing of the tray or the GM's screen.
 */
import { t } from "../core/i18n.ts";

/** The module's own mark. Its `waitFor3DAnimationByMessageID` may never resolve for dice that have landed. */
export function isRolling(message: ChatMessage): boolean {
  return "_dice3danimating" in message && message._dice3danimating === true;
}

/** Calls the listener when the last of a message's dice have landed, until `signal` aborts. */
export function onDiceLanded(listener: (message: ChatMessage) => void, signal?: AbortSignal): void {
  const hook = Hooks.on("diceSoNiceRollComplete", (id) => {
    const message = game.messages.get(id);
    if (message && !isRolling(message)) listener(message);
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
  if (last && last.rolls < message.rolls.length && isRolling(message)) {
    const notice = `<small><i class="fa-solid fa-dice" aria-hidden="true"></i> ${t("FAF.Card.rolling")}</small>`;
    return `<fieldset class="faf-card-held" disabled>${await last.markup}</fieldset>${notice}`;
  }
  const markup = draw();
  lastDrawn.set(message, { rolls: message.rolls.length, markup });
  return markup;
}
