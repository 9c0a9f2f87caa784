import { applyChanges } from "../shared/changes.ts";
import { asData, isValidId, randomID, type Stored } from "../shared/data.ts";
import { isAllowed, OWNERSHIP, ownershipLevel, USER_ROLES } from "../shared/permissions.ts";
import { type Change, type Manifest, type Operation, type World } from "../shared/protocol.ts";
import { sanitize } from "./sanitize.ts";
import { findShelf, type Shelf, take } from "./shelf.ts";

const GIVEN_TO_CREATOR = ["Actor", "Item", "JournalEntry", "Macro"];

/** The world's documents. Like Foundry's server, it knows the manifest and has never seen a data model. */
export class Database {
  constructor(
    readonly world: World,
    private readonly manifest: Manifest,
  ) {}

  /** Carries out the whole operation, or throws and changes nothing. */
  write(operation: Operation, userId: string): Change {
    const { action, documentName, parentUuid } = operation;
    const [shelf, parents] = findShelf(this.world, parentUuid, documentName);
    const entries = operation.entries.map((entry) =>
      action === "create" ? this.#completed(entry, operation, userId) : entry,
    );
    const targets = entries.map((entry) => {
      const target = action === "create" ? entry : take(shelf.visible, entry._id, documentName);
      this.#checkPermission(operation, entry, [...parents, target], userId);
      if (action === "create") this.#checkNew(shelf, documentName, entry, entries);
      sanitize(this.manifest, documentName, target.type, entry);
      return target;
    });
    for (const entry of entries) {
      if (action === "create") shelf.add(entry);
      else if (action === "delete") shelf.remove(entry._id);
      else applyChanges(shelf.writable(entry._id), entry);
    }
    const rootName = parentUuid?.split(".")[0] ?? documentName;
    const changedRoots = action === "delete" ? [] : targets;
    return { ...operation, entries, userId, rootName, roots: parents[0] ? [parents[0]] : changedRoots };
  }

  #completed(entry: Stored, { documentName, parentUuid, options }: Operation, userId: string): Stored {
    const _id = options.keepId && entry._id ? entry._id : randomID();
    const _stats = {
      ...asData(entry._stats),
      systemId: this.manifest.id,
      systemVersion: this.manifest.version,
    };
    const isOwned = !parentUuid && GIVEN_TO_CREATOR.includes(documentName);
    const ownership = isOwned ? { ownership: { ...asData(entry.ownership), [userId]: OWNERSHIP.OWNER } } : {};
    return { ...entry, _id, _stats, ...ownership };
  }

  #checkNew(shelf: Shelf, documentName: string, entry: Stored, batch: Stored[]): void {
    if (!isValidId(entry._id)) throw new Error(`"${String(entry._id)}" is not a valid id`);
    if ([...shelf.visible, ...batch].some((other) => other !== entry && other._id === entry._id)) {
      throw new Error(`The _id [${entry._id}] already exists within the ${documentName} collection`);
    }
  }

  #checkPermission(
    { action, documentName }: Operation,
    entry: Stored,
    lineage: Stored[],
    userId: string,
  ): void {
    const account = take(this.world.User ?? [], userId, "User");
    const user = { id: userId, isGM: Number(account.role) >= USER_ROLES.ASSISTANT };
    // Tokens, their actors and combatants take their ownership from a base actor, and other children from their root.
    const actorId = lineage.find((document) => document.actorId)?.actorId;
    const holder = actorId ? this.world.Actor?.find(({ _id }) => _id === actorId) : lineage[0];
    const owner = ownershipLevel(holder ?? {}, userId) === OWNERSHIP.OWNER;
    const changes = action === "update" ? entry : {};
    const source = lineage.at(-1) ?? entry;
    if (isAllowed({ user, action, documentName, source, embedded: lineage.length > 1, owner, changes }))
      return;
    throw new Error(
      `User ${String(account.name)} lacks permission to ${action} ${documentName} [${entry._id}]`,
    );
  }
}
