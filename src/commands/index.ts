import { openChannel } from "./channel.ts";
import { gmJournalSetting } from "./journal.ts";
import { requestLists, type RequestList } from "./registry.ts";

export function registerCommands(lists: RequestList[]): void {
  requestLists.push(...lists);
  gmJournalSetting.register();
  Hooks.once("ready", openChannel);
}
