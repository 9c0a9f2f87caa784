import { editByHand } from "./by-hand.ts";
import { adoptWorld, formatSetting } from "./format.ts";
import { gmJournalSetting } from "./journal.ts";
import { openSocket } from "./socket.ts";
import { undoCard } from "./undo.ts";
import { listRequests, type Handler } from "./writer.ts";

/** `own` are the requests of the layers above. */
export function registerRequests(own: Handler[]): void {
  listRequests([editByHand, undoCard, ...own]);
  gmJournalSetting.register();
  formatSetting.register();
  Hooks.once("ready", () => {
    if (adoptWorld()) openSocket();
  });
}
