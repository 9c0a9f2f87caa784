import { isContinuation } from "../core/card.ts";
import { trackContinuations } from "../core/continuations.ts";
import { recheckCardsOf } from "../core/open-cards.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { valueAt } from "../lib/objects.ts";
import { editByHand } from "./by-hand.ts";
import { trackDeliveries } from "./deliveries.ts";
import { adoptWorld, formatSetting, isKnownFormat } from "./format.ts";
import { gmJournalSetting } from "./journal.ts";
import { storedEntries } from "./ledger.ts";
import { trackTurns } from "./lock.ts";
import { catchUpNow } from "./send.ts";
import { openSocket } from "./socket.ts";
import { undoCard } from "./undo.ts";
import { claimWriting } from "./writer-tab.ts";
import { handlers, type Handler } from "./writer.ts";

/** `own` are the requests of the layers above. */
export function registerRequests(own: Handler[]): void {
  for (const request of [editByHand, undoCard, ...own]) handlers.set(request.name, request);
  gmJournalSetting.register();
  formatSetting.register();
  trackContinuations();
  trackDeliveries();
  trackTurns();
  const catchUp = (): void => void (game.ready && isKnownFormat() && catchUpNow());
  Hooks.on("updateActor", (actor, changed) => {
    const latest = valueAt(changed, "system.entries") ? storedEntries(actor).at(-1) : undefined;
    if (latest) recheckCardsOf(latest.request.id);
  });
  Hooks.on("userConnected", catchUp);
  Hooks.on("createChatMessage", (message) => void (isContinuation(message) && catchUp()));
  Hooks.on("updateUser", (_user, changed) => {
    if (["outbox", "tab"].some((flag) => valueAt(changed, `flags.${SYSTEM_ID}.${flag}`))) catchUp();
  });
  Hooks.once("ready", () => {
    if (!adoptWorld()) return;
    openSocket();
    void claimWriting().then(catchUp);
  });
}
