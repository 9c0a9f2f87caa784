import { ChatMessage } from "../../core/documents/chat-message.ts";
import type { Data } from "../../shared/data.ts";
import { ApplicationV2 } from "./application.ts";
import type { ApplicationOptions } from "./options.ts";

/** One message in a window, which neither scrolls nor moves as the message grows (foundryvtt issue 12822). */
export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "chat-popout-{id}",
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  readonly #message: ChatMessage;

  constructor({ message, ...options }: Data) {
    if (!(message instanceof ChatMessage)) throw new Error("A ChatPopout needs a message");
    super({ ...options, hostMessageId: message.id });
    this.#message = message;
  }

  get message(): ChatMessage {
    return this.#message;
  }

  override get title(): string {
    return this.message.isContentVisible ? this.message.alias : "";
  }

  protected override _initializeApplicationOptions(options: Data): ApplicationOptions {
    return { ...super._initializeApplicationOptions(options), uniqueId: String(options.hostMessageId) };
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    return this.message.renderHTML({ canDelete: false });
  }

  protected override _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
    return Promise.resolve();
  }

  protected override _onClose(): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}
