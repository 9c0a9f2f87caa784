import { openChannel } from "./channel.ts";
import { adoptWorld, formatSetting } from "./format.ts";
import { gmJournalSetting } from "./journal.ts";
import { requestLists, type RequestList } from "./registry.ts";

export function registerCommands(lists: RequestList[]): void {
  requestLists.push(...lists);
  gmJournalSetting.register();
  formatSetting.register();
  Hooks.once("ready", () => {
    if (adoptWorld()) openChannel();
  });
}
