import { overwrite } from "../../shared/changes.ts";
import { asData, asStored, type Data } from "../../shared/data.ts";
import { isAllowed, OWNERSHIP, ownershipLevel } from "../../shared/permissions.ts";
import { type Action, EMBEDDED } from "../../shared/protocol.ts";
import { DataModel, type ModelContext } from "../data/data-model.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { game } from "../game.ts";
import { runtime, swallowing } from "../runtime.ts";
import { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

export interface DocumentContext extends ModelContext {
  pack?: string | null;
  /** Whoever builds the document will prepare it, once its siblings exist. */
  hostUnprepared?: boolean;
}

/** A document's identity, children, preparation and permissions. `Document` adds writing. */
export class BaseDocument extends DataModel {
  static documentName = "";

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, DocumentCollection<Document>>;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare system: unknown;
  declare flags: Data;
  declare sort: number;

  constructor(data: object = {}, context: DocumentContext = {}) {
    super(data, context);
    if (!context.hostUnprepared) this._safePrepareData();
  }

  get documentName(): string {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    const home = this.parent?.uuid ?? (this.pack ? `Compendium.${this.pack}` : null);
    return [home, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get hostModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure({ pack }: DocumentContext): void {
    const children = Object.entries(EMBEDDED[this.documentName] ?? {});
    const parent = this as BaseDocument as Document;
    const collections = children.map(
      ([name, field]) => [field, new DocumentCollection(name, parent)] as const,
    );
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: Object.fromEntries(collections) },
    });
  }

  protected override _initialize({ strict = false } = {}): void {
    for (const [field, children] of Object.entries(this.collections)) {
      children.hostMirror(asStored(this._source[field]), strict);
    }
    super._initialize();
  }

  override reset(): void {
    super.reset();
    this._safePrepareData();
  }

  /** Takes on the server's copy, leaving the document unprepared. */
  hostLoad(stored: Data): void {
    if (stored !== this._source) {
      overwrite(this._source, this.hostClass.hostCleanCopy(stored));
      this.validate({ strict: false });
    }
    this._initialize();
  }

  /** A difference has no `type` of its own, but the model that migrates it depends on one. */
  override hostMigrateChanges(changes: Data): Data {
    if ("system" in changes && !("type" in changes))
      this.hostModel?.hostClass.migrateDataSafe(asData(changes.system));
    return super.hostMigrateChanges(changes);
  }

  _safePrepareData(): void {
    if (!runtime.documentsReady || this.invalid) return;
    swallowing(`Failed data preparation for ${this.uuid}`, () => {
      this.prepareData();
    });
  }

  prepareData(): void {
    this.hostModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.hostModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareEmbeddedDocuments(): void {
    for (const children of Object.values(this.collections))
      for (const child of children) child._safePrepareData();
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  getEmbeddedCollection(name: string): DocumentCollection<Document> {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection) throw new Error(`${name} is not a valid embedded document within ${this.documentName}`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP.NONE;
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this._source, user.id);
  }

  testUserPermission(
    user: User,
    permission: keyof typeof OWNERSHIP | number,
    { exact = false } = {},
  ): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    const { documentName, _source: source, isEmbedded: embedded } = this;
    const owner = this.testUserPermission(user, "OWNER");
    return isAllowed({ user, action, documentName, source, embedded, owner, changes });
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }
}
