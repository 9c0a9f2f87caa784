/** All that the table in Node takes from src/. Import it only once Foundry's globals are set. */
import "../../src/main.ts";
import { handlers } from "../../src/requests/writer.ts";
import { logKeeper } from "../../src/table/api.ts";
import { draw } from "../../src/ui/cards/draw.ts";
import { closePanelAfter, forgetDraft, noteDraft, togglePanel } from "../../src/ui/cards/viewer.ts";

export { t } from "../../src/core/i18n.ts";
export { Refusal } from "../../src/core/refusal.ts";
export { peopleIn, preparedScenes, stageAt } from "../../src/fate/data/cast.ts";
export { rollsLeftInScene } from "../../src/fate/data/open-rolls.ts";
export { historyOf } from "../../src/requests/history.ts";
export { send as sendRequest } from "../../src/requests/send.ts";
export { waitingRows } from "../../src/ui/cards/waiting.ts";

// A log is made of cards that are drawn in a page, so the browser tests save it.
Hooks.once("init", () => delete logKeeper.save);

/** The stored name of every request that the writer will run. */
export async function requestNames(): Promise<string[]> {
  return [...handlers.keys()];
}

/** The body and footer of a card, for `game.user` with this panel open and these values entered. */
export async function cardMarkup(message: ChatMessage, panel: string | null, draft: object): Promise<string> {
  const id = message.id ?? "";
  const form = {
    innerHTML: "",
    hasChildNodes: () => false,
    querySelectorAll: () => [],
    classList: { toggle: () => undefined },
    elements: [],
    ownerDocument: {},
    isConnected: true,
  };
  togglePanel(id, panel);
  for (const [name, value] of Object.entries(draft))
    noteDraft(id, { name, value, matches: () => false } as unknown as HTMLInputElement);
  await draw(form as unknown as HTMLFormElement, message);
  // With no place in a page, the form is not drawn again.
  form.isConnected = false;
  await closePanelAfter(id, () => undefined);
  for (const name of Object.keys(draft)) forgetDraft(id, name);
  return form.innerHTML;
}
