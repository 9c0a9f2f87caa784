import type { Data } from "../../shared/data.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import { ArrayField, HTMLField, JSONField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { swallowing, unsupported } from "../runtime.ts";
import type { Actor } from "./actor.ts";
import { DocumentCollection } from "./collections.ts";
import { flag, ForeignDocumentField, id, identity, integer, typed } from "./document-fields.ts";
import { Document } from "./document.ts";
import { applyMode, modeFrom } from "./message-modes.ts";
import type { TokenDocument } from "./scene.ts";
import { controlledTokens } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

/** Supplied by the browser client. */
export const messageView = {
  render: (_message: ChatMessage, _options: Data): Promise<HTMLElement> =>
    unsupported("rendering without a page"),
  saveLog: (_text: string): void => unsupported("saving a file without a page"),
};

function checkEvaluated(json: string): void {
  if (!(JSON.parse(json) as Data).evaluated) throw new Error("Rolls added to a message must be evaluated");
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("ChatMessage"),
      style: integer(),
      author: new ForeignDocumentField("User", { nullable: false, initial: () => game.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: flag(),
      rolls: new ArrayField(new JSONField({ validate: checkEvaluated })),
      sound: new StringField({ nullable: true }),
      emote: flag(),
    };
  }

  static getSpeaker(
    who: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {},
  ): Speaker {
    const [controlled] = controlledTokens;
    const token = who.token ?? (who.actor ? who.actor.token : controlled?.document);
    const actor = token?.actor ?? who.actor ?? game.user.character;
    const alias = who.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return { scene: token?.parent?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    const saved = this._source.rolls as string[];
    this.rolls = saved.flatMap(
      (json) => swallowing("A saved roll was dropped", () => Roll.fromJSON(json)) ?? [],
    );
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return messageView.render(this, options);
  }

  /** What is stored, and not what was drawn. */
  export(): string {
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${String(total)}`);
    const heading = `[${new Date(this.timestamp).toISOString()}] ${this.alias}`;
    return [heading, this.content.replace(/<[^>]*>/g, ""), ...rolls].join("\n");
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeFrom(options);
    // The option only affects a message that has rolls, as the typings of generation 14 remark.
    if (mode && this.isRoll) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return undefined;
  }
}

export class ChatMessages extends DocumentCollection<ChatMessage> {
  export(): void {
    messageView.saveLog(this.map((message) => message.export()).join("\n---------------------------\n"));
  }
}
