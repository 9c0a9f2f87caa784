import { requireCard } from "../../core/card.ts";

/** One card, away from the log. It goes on working there, and follows every change. */
class CardWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["faf", "faf-card-window"],
    window: { title: "FAF.Waiting.card", icon: "fa-solid fa-hourglass-half" },
    position: { width: 360 },
  };

  readonly #message: ChatMessage;
  #hooks: [update: number, remove: number] = [0, 0];

  constructor(message: ChatMessage, id: string) {
    super({ id });
    this.#message = message;
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    return this.#message.renderHTML();
  }

  protected override _replaceHTML(message: HTMLElement, content: HTMLElement): void {
    const list = content.querySelector("ol") ?? content.appendChild(document.createElement("ol"));
    list.replaceChildren(message);
  }

  protected override async _onFirstRender(): Promise<void> {
    const isOurs = (message: ChatMessage): boolean => message.id === this.#message.id;
    this.#hooks = [
      Hooks.on("updateChatMessage", (message) => void (isOurs(message) && this.render())),
      Hooks.on("deleteChatMessage", (message) => void (isOurs(message) && this.close())),
    ];
  }

  protected override _onClose(): void {
    Hooks.off("updateChatMessage", this.#hooks[0]);
    Hooks.off("deleteChatMessage", this.#hooks[1]);
  }
}

/** Opens the card in a window of its own, however far up the log it is. */
export async function showCard(uuid: string): Promise<void> {
  const card = requireCard(uuid);
  const id = `faf-card-${card.id}`;
  const window = foundry.applications.instances.get(id) ?? new CardWindow(card.parent, id);
  await window.render({ force: true });
  window.element.querySelector<HTMLElement>(".faf-card")?.focus();
}
