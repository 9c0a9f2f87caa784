import type { Data } from "../../shared/data.ts";
import { StringField } from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import { game } from "../game.ts";
import { unsupported } from "../runtime.ts";
import { ChatMessage } from "./chat-message.ts";
import { filed, ForeignDocumentField, image, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import { controlledTokens } from "./token.ts";
import type { User } from "./user.ts";

type Script = (...values: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";

  declare img: string;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    const type = new StringField({ required: true, choices: ["script", "chat"], initial: "chat" });
    const author = new ForeignDocumentField("User", { initial: () => game.userId });
    return {
      ...filed(),
      type,
      author,
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type !== "script") unsupported("chat macros");
    if (!this.canExecute) throw new Error(`You do not have permission to execute the macro "${this.name}"`);
    const [token = null] = controlledTokens;
    const { character } = game.user;
    const variables = {
      speaker: ChatMessage.getSpeaker(),
      actor: token?.actor ?? character,
      token,
      character,
      scope,
    };
    const AsyncFunction = Macro.prototype.execute.constructor as new (...source: string[]) => Script;
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).call(
      this,
      ...Object.values(variables),
    );
  }
}
