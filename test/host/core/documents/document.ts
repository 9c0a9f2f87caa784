import { DELETE } from "../../shared/changes.ts";
import type { Data } from "../../shared/data.ts";
import { configOf } from "../config.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { game } from "../game.ts";
import { runtime, unsupported } from "../runtime.ts";
import { getProperty } from "../utils/objects.ts";
import { BaseDocument, type DocumentContext } from "./base-document.ts";
import { typesOf } from "./document-fields.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./requests.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

export interface DocumentApp {
  render: (options?: Data | boolean, legacy?: Data) => Promise<unknown>;
  close: (options?: Data) => Promise<unknown>;
}

/** What documents need from a page. The browser client supplies it. */
export const documentWindows = {
  sheetOf: (_document: Document): DocumentApp | null => null,
  createDialog: (_class: typeof Document, _data: Data, _options: Data, _dialog: Data): Promise<unknown> =>
    unsupported("dialogs without a page"),
};

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid`);
}

export class Document extends BaseDocument {
  declare readonly apps: Record<string, DocumentApp>;

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static get TYPES(): string[] {
    return typesOf(this.documentName);
  }

  static createDocuments(data: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  static async create(data: object, options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDialog(data: Data = {}, createOptions: Data = {}, options: Data = {}): Promise<unknown> {
    return documentWindows.createDialog(this.implementation, data, createOptions, options);
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve a document from the drop data");
    return document;
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    Object.defineProperty(this, "apps", { value: {} });
  }

  get sheet(): DocumentApp | null {
    return documentWindows.sheetOf(this);
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ force, ...context });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  override clone(changes: Data = {}, { keepId = false, ...context }: DocumentContext & Data = {}): Document {
    if (context.save) unsupported("clone with save: true");
    return super.clone({ ...changes, ...(keepId ? {} : { _id: null }) }, context) as Document;
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    const where = { ...options, parent: this.parent, pack: this.pack };
    return (await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], where))[0];
  }

  /** The typings say only that it updates the document. No hook is called, since none is promised. */
  async importFromJSON(json: string): Promise<this> {
    const { name, type, system } = JSON.parse(json) as Data;
    if (type !== this._source.type) unsupported("importing a document of another type");
    await this.update({ name, system }, { diff: false, noHook: true });
    return this;
  }

  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    const where = { ...options, parent: this.parent, pack: this.pack };
    return (await deleteDocuments(this.documentName, [this.id], where))[0];
  }

  createEmbeddedDocuments(
    name: string,
    data: object[] = [],
    options: WriteOptions = {},
  ): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(
    name: string,
    updates: Data[] = [],
    options: WriteOptions = {},
  ): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, {
      ...options,
      parent: this,
    });
  }

  deleteEmbeddedDocuments(name: string, ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    if (runtime.generation >= 14) return this.update({ [path]: new ForcedDeletion() });
    return this.update({ [path.replace(/[^.]+$/, `${DELETE}$&`)]: null });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.hostModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.hostModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.hostModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) {
      void this.sheet?.render({ force: true, renderContext: `create${this.documentName}`, renderData: data });
    }
    this.hostModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.hostModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    const family = [this, ...Object.values(this.collections).flatMap((children) => children.contents)];
    for (const app of family.flatMap(({ apps }) => Object.values(apps))) void app.close();
    this.hostModel?._onDelete(options, userId);
  }
}
