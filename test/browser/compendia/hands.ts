export interface Held<System = Record<string, unknown>> {
  id: string;
  uuid: string;
  name: string;
  type: string;
  documentName: string;
  system: System;
  items: { contents: Held[] };
  sheet: { render(options: object): Promise<{ element: HTMLElement }>; close(): Promise<unknown> };
  toObject(): { system: System };
  delete(): Promise<unknown>;
}

interface Globals {
  game: {
    messages: { contents: Held[] };
    packs: Map<string, { getDocuments(): Promise<Held[]> }>;
  };
  Actor: { implementation: { create(data: object): Promise<Held> } };
  foundry: {
    applications: { ux: { TextEditor: { implementation: { enrichHTML(text: string): Promise<string> } } } };
  };
}

export type Hands = ReturnType<typeof makeHands>;

/** Runs in the page, and so can use nothing from outside itself. */
export function makeHands(lang: string) {
  const { game, Actor, foundry } = globalThis as unknown as Globals;
  const PATIENCE = 20_000;

  async function until<Found>(what: string, find: () => Found): Promise<NonNullable<Found>> {
    for (const start = Date.now(); Date.now() - start < PATIENCE;) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve));
    }
    throw new Error(`Gave up waiting for ${what}. ${host.notifications.map(({ text }) => text).join(" ")}`);
  }

  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const click = async (selector: string) => (await until(selector, () => find(selector))).click();
  const submitDialog = () => click('.application[data-host-front] button[type="submit"]');

  function drop(sheet: HTMLElement, { documentName, uuid }: Held) {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: documentName, uuid }));
    sheet.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }

  return {
    until,
    drop,
    entries: (pack: string) => game.packs.get(`fate-and-family.${pack}-${lang}`)!.getDocuments(),
    create: (type: string, data = {}) => Actor.implementation.create({ name: type, type, ...data }),
    open: async ({ sheet }: Held) => (await sheet.render({ force: true })).element,
    enrich: (text: string) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text),

    async give(actor: Held, sheet: HTMLElement, entry: Held) {
      drop(sheet, entry);
      if (entry.type === "playbook") await submitDialog();
      await until("the dialog to close", () => !find(".faf-dialog"));
      return until(entry.name, () => actor.items.contents.find(({ name }) => name === entry.name));
    },

    /** Also clears the chat. */
    async discard(...documents: Held[]) {
      await host.idle();
      await Promise.all([...game.messages.contents, ...documents].map((each) => each.delete()));
    },
  };
}
