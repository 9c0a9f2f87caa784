/** All that the table in Node takes from src/. Import it only once Foundry's globals are set. */
import "../../src/main.ts";
import { requestLists } from "../../src/commands/registry.ts";
import { draw } from "../../src/foundry/cards/draw.ts";
import { togglePanel, viewerOf, closeViewerBy } from "../../src/foundry/cards/viewer.ts";

export { ask as sendRequest } from "../../src/commands/ask.ts";
export { historyOf } from "../../src/commands/history.ts";
export { waitingRows } from "../../src/foundry/cards/waiting.ts";
export { Refusal } from "../../src/foundry/refusal.ts";
export { t } from "../../src/foundry/text.ts";

/** The stored name of every request that the writer will run. */
export async function requestNames(): Promise<string[]> {
  const lists = await Promise.all(requestLists.map((load) => load()));
  return lists.flatMap((list) => Object.values(list).map(({ name }) => name));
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
  Object.assign(viewerOf(id).draft, draft);
  await draw(form as unknown as HTMLFormElement, message);
  // With no place in a page, the form is not drawn again.
  form.isConnected = false;
  await closeViewerBy(id, () => undefined);
  return form.innerHTML;
}
