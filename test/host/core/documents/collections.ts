import { type Data, randomID, type Stored } from "../../shared/data.ts";
import { configOf } from "../config.ts";
import { game } from "../game.ts";
import { Collection } from "../utils/collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

/** The documents of one kind in the world, or inside one parent. */
export class DocumentCollection<D extends Document> extends Collection<D> {
  readonly #invalid = new Map<string, D>();

  constructor(
    readonly documentName: string,
    private readonly hostParent: Document | null = null,
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  getInvalid(id: string): D | undefined {
    return this.#invalid.get(id);
  }

  fromCompendium(document: Document, { keepId = false, clearFolder = false } = {}): Data {
    const { _id, folder, ...data } = document.toObject();
    const _stats = { compendiumSource: document.uuid };
    const place = {
      sort: 0,
      folder: clearFolder ? null : folder,
      ownership: { default: 0, [game.userId]: 3 },
    };
    return { ...data, ...place, _stats, ...(keepId ? { _id } : {}) };
  }

  override delete(id: string): boolean {
    this.#invalid.delete(id);
    return super.delete(id);
  }

  /** Builds the document, or brings the existing instance up to date. An invalid one drops out. */
  hostLoad(stored: Stored, strict = false): D {
    const known = this.get(stored._id);
    known?.hostLoad(stored);
    const context = { parent: this.hostParent, strict, hostUnprepared: true };
    const document = known ?? (new this.documentClass(stored, context) as D);
    if (document.invalid) {
      this.delete(stored._id);
      this.#invalid.set(stored._id, document);
    } else this.set(stored._id, document);
    return document;
  }

  /** Matches the parent's source, whose entries become the children's own sources. */
  hostMirror(sources: Data[], strict: boolean): void {
    for (const [index, source] of sources.entries()) {
      source._id ??= randomID();
      sources[index] = this.hostLoad(source as Stored, strict)._source;
    }
    const present = new Set(sources.map((source) => source._id));
    for (const id of [...this.keys(), ...this.#invalid.keys()]) if (!present.has(id)) this.delete(id);
  }
}

export class Users extends DocumentCollection<User> {
  get current(): User | null {
    return this.get(game.userId) ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}
