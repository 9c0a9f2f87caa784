import type { Stored } from "../../shared/data.ts";
import type { Change } from "../../shared/protocol.ts";
import { decodeOperators } from "../data/operators.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { swallowing } from "../runtime.ts";
import type { Document } from "./document.ts";
import { findDocument, fromUuidSync } from "./uuid.ts";

function loadRoots({ action, parentUuid, rootName, roots, entries }: Change): void {
  const collection = game.collections.get(rootName);
  if (action === "delete" && !parentUuid) for (const { _id } of entries) collection?.delete(_id);
  for (const root of roots) collection?.hostLoad(root)._safePrepareData();
}

function refreshUnlinkedTokens({ rootName, roots }: Change): void {
  if (rootName !== "Actor") return;
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (token.actorLink || !roots.some(({ _id }) => _id === token.actorId)) continue;
    token.hostRefreshActor();
    token.actor?.render();
  }
}

function announce(
  document: Document,
  entry: Stored,
  { action, documentName, userId, ...change }: Change,
): void {
  const options = { ...change.options, parent: document.parent };
  const changes = action === "update" ? [decodeOperators(entry)] : [];
  swallowing(`${action}${documentName} on ${document.uuid}`, () => {
    if (action === "create") document._onCreate(entry, options, userId);
    else if (changes[0]) document._onUpdate(changes[0], options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(`${action}${documentName}`, document, ...changes, options, userId);
}

/**
 * Runs on every client, the requester's included, for each write that the server has made.
 * Where several users share one set of documents, `forEachUser` tells each of them.
 */
export function applyChange(change: Change, forEachUser = (tell: () => void): void => tell()): void {
  const { action, documentName, parentUuid, entries, options } = change;
  const parent = parentUuid ? (fromUuidSync(parentUuid) as Document | null) : null;
  const find = (): (Document | undefined)[] =>
    entries.map(({ _id }) => findDocument(documentName, _id, parent));
  const before = find();
  loadRoots(change);
  refreshUnlinkedTokens(change);
  const documents = action === "delete" ? before : find();
  for (const [index, entry] of entries.entries()) {
    const document = documents[index];
    if (document) forEachUser(() => announce(document, entry, change));
  }
  if (options.render === false) return;
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
    ancestor.render(false, { renderContext: `${action}${documentName}`, renderData: entries });
  }
}
