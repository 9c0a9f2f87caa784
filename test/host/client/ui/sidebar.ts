import { byId, iconButton } from "../dom.ts";

const CHAT_TAB = ["chat", "Chat Messages", "fa-comments"] as const;
const TABS = [
  ["actors", "Actors", "fa-user"],
  ["items", "Items", "fa-suitcase"],
  ["compendium", "Compendium Packs", "fa-book-atlas"],
  ["combat", "Combat Encounters", "fa-shield-halved"],
  ["settings", "Game Settings", "fa-gears"],
] as const;

/** `tabbed` is Foundry's: the chat is one of the tabs, and the sidebar starts collapsed. `split` keeps it in view. */
export type Layout = "split" | "tabbed";

export class Sidebar {
  readonly element = byId("sidebar");
  readonly #isTabbed: boolean;
  readonly #tabs: (typeof CHAT_TAB | (typeof TABS)[number])[];
  #chosen = "";

  constructor(layout: Layout) {
    this.#isTabbed = layout === "tabbed";
    this.#tabs = this.#isTabbed ? [CHAT_TAB, ...TABS] : [...TABS];
    const buttons = this.#tabs.map(([tab, label, glyph]) =>
      iconButton(label, glyph, { "data-tab": tab, onclick: () => this.#show(tab, true) }),
    );
    if (this.#isTabbed) {
      const onclick = (): void => this.#show(this.#chosen, !this.expanded);
      buttons.push(iconButton("Collapse or Expand", "fa-left-right", { onclick }));
      this.element.append(byId("chat"));
    }
    document.body.dataset.layout = layout;
    byId("sidebar-tabs").append(...buttons);
    this.#show(this.#isTabbed ? "chat" : "actors", !this.#isTabbed);
  }

  get expanded(): boolean {
    return this.element.classList.contains("expanded");
  }

  /** A tab stays the active one while the sidebar is collapsed. */
  get hostIsOnChat(): boolean {
    return !this.#isTabbed || this.#chosen === "chat";
  }

  #show(chosen: string, expanded: boolean): void {
    this.#chosen = chosen;
    this.element.classList.toggle("expanded", expanded);
    for (const [tab] of this.#tabs) {
      const isShown = expanded && tab === chosen;
      byId(tab).hidden = !isShown;
      this.element
        .querySelector(`#sidebar-tabs [data-tab="${tab}"]`)
        ?.setAttribute("aria-pressed", String(isShown));
    }
  }
}
