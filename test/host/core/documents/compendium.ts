import { type Data, deepClone, type Stored } from "../../shared/data.ts";
import { OWNERSHIP, USER_ROLES } from "../../shared/permissions.ts";
import type { PackContents, PackMetadata } from "../../shared/protocol.ts";
import { configOf } from "../config.ts";
import { game } from "../game.ts";
import { refuseUnknownOptions } from "../runtime.ts";
import { Collection } from "../utils/collection.ts";
import { getProperty, setProperty } from "../utils/objects.ts";
import type { Document } from "./document.ts";
import type { Folder } from "./folder.ts";
import type { User } from "./user.ts";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

export class CompendiumCollection {
  readonly metadata: PackMetadata & Data;
  readonly collection: string;
  readonly index = new Collection<Stored>();
  readonly folders = new Collection<Folder>();
  readonly locked = true;
  readonly #loaded = new Map<string, Document>();
  readonly #read: () => Promise<Stored[]>;

  constructor({ metadata, documents, folders }: PackContents, read: () => Promise<Stored[]>) {
    const packageName = game.system.id;
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = { flags: {}, ...metadata, id: this.collection, packageName, packageType: "system" };
    this.#read = read;
    for (const entry of documents) {
      this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    }
    const { documentClass } = configOf("Folder");
    for (const folder of folders) {
      this.folders.set(folder._id, documentClass.fromSource(folder, { pack: this.collection }) as Folder);
    }
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = game.user): number {
    const levels = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP)
      .filter(([role]) => user.role >= USER_ROLES[role as keyof typeof USER_ROLES])
      .map(([, level]) => OWNERSHIP[level as keyof typeof OWNERSHIP]);
    return Math.max(OWNERSHIP.NONE, ...levels);
  }

  /** Index fields come from the stored data: no model has filled in their defaults. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Stored>> {
    for (const stored of fields.length > 0 ? await this.#read() : []) {
      const entry = this.index.get(stored._id);
      for (const path of fields) {
        const value = getProperty(stored, path);
        if (entry && value !== undefined) setProperty(entry, path, deepClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.#loaded.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query: { _id?: string; type?: string; _id__in?: string[] } = {}): Promise<Document[]> {
    refuseUnknownOptions(query, ["_id", "type", "_id__in"], "getDocuments");
    const matches = ({ _id, type }: Stored): boolean =>
      (query._id ?? _id) === _id && (query.type ?? type) === type && (query._id__in?.includes(_id) ?? true);
    const documents = (await this.#read()).filter(matches).map((stored) => this.#build(stored));
    return documents.filter(({ invalid }) => !invalid);
  }

  #build(stored: Stored): Document {
    const document =
      this.#loaded.get(stored._id) ?? this.documentClass.fromSource(stored, { pack: this.collection });
    if (!document.invalid) this.#loaded.set(stored._id, document);
    return document;
  }
}
