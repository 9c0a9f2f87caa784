import type { Locator, Page } from "playwright-core";
import { USER_IDS, type UserName } from "../../host/shared/users.ts";
import type { ConnectedPage } from "./connected-page.ts";
import type { PageGlobals } from "./page-globals.ts";
import type { Translate } from "./translate.ts";

type Tab = "chat" | "actors" | "items" | "compendium" | "combat" | "settings";
type Mode = "public" | "gm" | "blind" | "self";

/** One user's page. Each action resolves when every client is quiet again. */
export class Seat {
  readonly page: Page;
  readonly userId: string;

  constructor(
    readonly user: UserName,
    readonly t: Translate,
    readonly connection: ConnectedPage,
    readonly quiet: () => Promise<void>,
  ) {
    this.page = connection.page;
    this.userId = USER_IDS[user];
  }

  get isGm(): boolean {
    return this.user.startsWith("gm");
  }

  get cards(): Locator {
    return this.page.locator("#chat .chat-message");
  }

  get chatBox(): Locator {
    return this.page.getByRole("textbox", { name: "Chat message", includeHidden: true });
  }

  get lastCard(): Locator {
    return this.cards.last();
  }

  /** Whichever window is in front when the locator is used. */
  get topWindow(): Locator {
    return this.page.locator(".application[data-host-front]");
  }

  hotbarSlot(slot: number): Locator {
    return this.page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  token(name: string): Locator {
    return this.page.locator("#board").getByRole("group", { name, exact: true });
  }

  async click(target: Locator, options?: Parameters<Locator["click"]>[0]): Promise<void> {
    // Playwright would wait for a navigation, which no click here starts.
    await target.click({ noWaitAfter: true, ...options });
    await this.quiet();
  }

  /** Drags with the mouse, so that the page gets real drag events. */
  async drag(from: Locator, to: Locator): Promise<void> {
    await from.dragTo(to);
    await this.quiet();
  }

  async openTab(tab: Tab): Promise<Locator> {
    await this.#closePacks();
    await this.page.click(`#sidebar-tabs [data-tab="${tab}"]`);
    return this.page.locator(`#${tab}`);
  }

  async openActor(name: string): Promise<Locator> {
    return this.#opening((await this.openTab("actors")).getByRole("button", { name, exact: true }));
  }

  /** Opens a pack by its name in the manifest. Its entries and folders are buttons, and can be dragged. */
  async openPack(name: string): Promise<Locator> {
    return this.#opening((await this.openTab("compendium")).locator(`[data-pack$=".${name}"]`));
  }

  async createByDialog(
    tab: "actors" | "items",
    { name, type }: { name: string; type: string },
  ): Promise<Locator> {
    const dialog = await this.#opening((await this.openTab(tab)).locator(".create-entry"));
    await dialog.getByLabel("Name").fill(name);
    await dialog.getByLabel("Type").selectOption(type);
    return this.#opening(dialog.getByRole("button", { name: "Create" }));
  }

  async openSheet(uuid: string): Promise<Locator> {
    const id = await this.page.evaluate(async (uuid) => {
      const sheet = (await (globalThis as unknown as PageGlobals).fromUuid(uuid))?.sheet;
      if (!sheet) throw new Error(`${uuid} has no sheet`);
      return ((await sheet.render({ force: true })) as { id: string }).id;
    }, uuid);
    await this.quiet();
    return this.page.locator(`[id="${id}"]`);
  }

  async closeWindows(): Promise<void> {
    await this.#closeAll(".application");
    await this.quiet();
  }

  async say(text: string): Promise<void> {
    await this.chatBox.fill(text);
    await this.chatBox.press("Enter");
    await this.quiet();
  }

  async setMode(mode: Mode): Promise<void> {
    await this.page.click(`#roll-privacy [data-mode^="${mode}"]`);
  }

  /** Drags an actor from the sidebar to the map, and gives the UUID of the new token's actor. */
  async placeToken(actorUuid: string): Promise<string> {
    const entry = (await this.openTab("actors")).locator(`[data-uuid="${actorUuid}"]`);
    const tokens = this.page.locator("#board .token");
    const position = { x: 60, y: 130 + 110 * ((await tokens.count()) % 7) };
    await entry.dragTo(this.page.locator("#board"), { targetPosition: position });
    await this.quiet();
    return (await tokens.last().getAttribute("data-actor-uuid"))!;
  }

  /** Targets the first token of this name, or stops targeting it. */
  async target(name: string): Promise<void> {
    await this.click(this.token(name).first().getByRole("button", { name: "Target" }));
  }

  async queueFaces(faces: number[]): Promise<void> {
    await this.page.evaluate((faces) => host.queueFaces(faces), faces);
  }

  /** The notifications shown since the last call. */
  async notifications(): Promise<string[]> {
    await this.quiet();
    return this.page.evaluate(() => host.notifications.splice(0).map(({ text }) => text));
  }

  /** A prepared value of a document, as JSON. Undefined if the document is gone. */
  async read<T = unknown>(uuid: string, path: string): Promise<T> {
    await this.quiet();
    const json = await this.page.evaluate(
      async ({ uuid, path }) => {
        const document: unknown = await (globalThis as unknown as PageGlobals).fromUuid(uuid);
        const value = path
          .split(".")
          .reduce((holder, key) => (holder as Record<string, unknown>)?.[key], document);
        return JSON.stringify(value, (_key, each) =>
          each?.[Symbol.iterator] && each.size >= 0 ? [...each] : each,
        );
      },
      { uuid, path },
    );
    return json === undefined ? (undefined as T) : JSON.parse(json);
  }

  async update(uuid: string, changes: Record<string, unknown>): Promise<void> {
    await this.page.evaluate(
      async ({ uuid, changes }) =>
        void (await (await (globalThis as unknown as PageGlobals).fromUuid(uuid))!.update(changes)),
      { uuid, changes },
    );
    await this.quiet();
  }

  /** Sets one of the system's settings. */
  async setSetting(key: string, value: unknown): Promise<void> {
    await this.page.evaluate(
      async ({ key, value }) => {
        const { game } = globalThis as unknown as PageGlobals;
        await game.settings.set(game.system.id, key, value);
      },
      { key, value },
    );
    await this.quiet();
  }

  async screenshot(path: string, subject: Locator | Page = this.page): Promise<void> {
    await this.quiet();
    await this.page.evaluate(async () => void (await document.fonts.ready));
    await subject.screenshot({ path, animations: "disabled" });
  }

  async reload(): Promise<void> {
    await this.connection.load(this.page.url());
    await this.quiet();
  }

  async leave(): Promise<void> {
    await this.page.close();
    await this.quiet();
  }

  async #opening(button: Locator): Promise<Locator> {
    await this.click(button);
    return this.page.locator(`[id="${await this.topWindow.getAttribute("id")}"]`);
  }

  /** A pack's window lies over the sidebar. */
  #closePacks(): Promise<void> {
    return this.#closeAll(".application.compendium");
  }

  #closeAll(windows: string): Promise<void> {
    return this.page.evaluate(
      (buttons) => document.querySelectorAll<HTMLElement>(buttons).forEach((button) => button.click()),
      `${windows} > .window-header [data-action="close"]`,
    );
  }
}
