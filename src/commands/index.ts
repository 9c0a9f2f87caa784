import { openChannel } from "./channel.ts";
import { gmJournalSetting } from "./journal.ts";
import { editByHand } from "./set-by-hand.ts";
import { undoCard } from "./undo.ts";
import { handlers, type Handler } from "./writer.ts";

export function registerCommands(requests: Handler[]): void {
  for (const request of [undoCard, editByHand, ...requests]) handlers.set(request.name, request);
  gmJournalSetting.register();
  Hooks.once("ready", openChannel);
}
