import { applyDelta } from "../shared/actor-delta.ts";
import { asData, asStored, type Data, type Stored } from "../shared/data.ts";
import { EMBEDDED, type World } from "../shared/protocol.ts";

/** The place where the documents of one kind are kept, in the world or inside a parent. */
export interface Shelf {
  /** The documents as clients see them. */
  visible: Stored[];
  /** The record that takes a document's changes. */
  writable: (id: string) => Data;
  add: (document: Stored) => void;
  remove: (id: string) => void;
}

export function take(documents: Stored[], id: unknown, documentName = "Document"): Stored {
  const found = documents.find(({ _id }) => _id === id);
  if (!found) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return found;
}

function listIn(holder: Data, field: string): Stored[] {
  return (holder[field] ??= []) as Stored[];
}

function plainShelf(list: Stored[]): Shelf {
  return {
    visible: list,
    writable: (id) => take(list, id),
    add: (document) => list.push(document),
    remove: (id) => list.splice(list.indexOf(take(list, id)), 1),
  };
}

/** The items or effects of an unlinked token: one that is touched stops following the base actor. */
function overlaidShelf(visible: Stored[], own: Stored[]): Shelf {
  const put = (document: Stored): Stored => {
    const index = own.findIndex(({ _id }) => _id === document._id);
    own[index < 0 ? own.length : index] = document;
    return document;
  };
  return {
    visible,
    writable: (id) => put(take(visible, id)),
    add: put,
    remove: (_id) => put({ _id, _tombstone: true }),
  };
}

function tokenShelf(world: World, token: Data): Shelf {
  const delta = (token.delta = asData(token.delta));
  const refuse = (): never => {
    throw new Error("A token's actor can be neither created nor deleted");
  };
  const base = take(listIn(world, "Actor"), token.actorId, "Actor");
  return { visible: [applyDelta(base, delta)], writable: () => delta, add: refuse, remove: refuse };
}

/** Follows a parent's UUID down to the shelf for `documentName`, and lists the parents on the way. */
export function findShelf(world: World, parentUuid: string | null, documentName: string): [Shelf, Stored[]] {
  const path = [...(parentUuid?.split(".") ?? []), documentName];
  const parents: Stored[] = [];
  let shelf = plainShelf(listIn(world, path[0] ?? ""));
  for (let index = 0; index + 1 < path.length; index += 2) {
    const [name = "", id = "", childName = ""] = path.slice(index);
    const parent = take(shelf.visible, id, name);
    const field = EMBEDDED[name]?.[childName];
    parents.push(parent);
    if (name === "Token" && childName === "Actor") shelf = tokenShelf(world, parent);
    else if (!field) throw new Error(`${childName} cannot be embedded in ${name}`);
    else if (name === "Actor" && index > 0) {
      shelf = overlaidShelf(asStored(parent[field]), listIn(shelf.writable(id), field));
    } else shelf = plainShelf(listIn(shelf.writable(id), field));
  }
  return [shelf, parents];
}
