import { editByHand } from "./by-hand.ts";
import { adoptWorld, formatSetting } from "./format.ts";
import { gmJournalSetting } from "./journal.ts";
import { openSocket } from "./socket.ts";
import { undoCard } from "./undo.ts";
import { handlers, type Handler } from "./writer.ts";

/** `own` are the requests of the layers above. */
export function registerRequests(own: Handler[]): void {
  for (const request of [editByHand, undoCard, ...own]) handlers.set(request.name, request);
  gmJournalSetting.register();
  formatSetting.register();
  Hooks.once("ready", () => {
    if (adoptWorld()) openSocket();
  });
}
