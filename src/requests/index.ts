import { isContinuation } from "../core/card.ts";
import { trackContinuations } from "../core/continuations.ts";
import { hasAccess } from "../core/documents.ts";
import { recheckCardsOf } from "../core/open-cards.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { valueAt } from "../lib/objects.ts";
import { editByHand } from "./by-hand.ts";
import { showIncoming, trackDeliveries } from "./deliveries.ts";
import { adoptWorld, formatSetting, isKnownFormat } from "./format.ts";
import { sayIntent } from "./intent.ts";
import { gmJournalSetting } from "./journal.ts";
import { storedEntries } from "./ledger.ts";
import { trackLock } from "./lock.ts";
import { catchUpNow } from "./send.ts";
import { updateSharing } from "./sharing.ts";
import { openSocket } from "./socket.ts";
import { undoCard } from "./undo.ts";
import { claimWriting } from "./writer-tab.ts";
import { handlers, type Handler } from "./writer.ts";

/** `own` are the requests of the layers above. */
export function registerRequests(own: Handler[]): void {
  for (const request of [editByHand, undoCard, sayIntent, ...own]) handlers.set(request.name, request);
  gmJournalSetting.register();
  formatSetting.register();
  extendActors();
  trackContinuations();
  trackDeliveries();
  trackLock();
  const catchUp = (): void => void (game.ready && isKnownFormat() && catchUpNow());
  Hooks.on("createActor", updateSharing);
  Hooks.on("updateActor", (actor, changed) => {
    updateSharing(actor);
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
    void claimWriting().then(() => {
      game.actors.forEach(updateSharing);
      catchUp();
    });
  });
}

function extendActors(): void {
  CONFIG.Actor.documentClass = class LedgerActor extends CONFIG.Actor.documentClass {
    override get visible(): boolean {
      return super.visible && hasAccess(game.user, this, "LIMITED");
    }

    override prepareDerivedData(): void {
      super.prepareDerivedData();
      if ("ledger" in this.system) showIncoming(this);
    }
  } as typeof Actor;
}
