import { type Data, deepClone, messageOf, type Stored } from "../../shared/data.ts";
import { type Action, EMBEDDED } from "../../shared/protocol.ts";
import { toPlain } from "../data/schema-field.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { reportError, runtime, unsupported } from "../runtime.ts";
import { expandObject, isEmpty } from "../utils/objects.ts";
import type { Document } from "./document.ts";
import { findDocument } from "./uuid.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

function existing(documentName: string, id: unknown, { parent, pack }: WriteOptions): Document {
  if (pack ?? parent?.pack) throw new Error("A locked compendium cannot be modified");
  const document = findDocument(documentName, String(id), parent ?? null);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return document;
}

/** Invalid data is reported and skipped: the call resolves without it. */
function validated<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    reportError(error);
    runtime.notifyError(messageOf(error));
    return undefined;
  }
}

async function send(
  action: Action,
  documentName: string,
  entries: Data[],
  given: WriteOptions,
): Promise<string[]> {
  if (entries.length === 0) return [];
  const { parent, pack: _pack, ...options } = given;
  const parentUuid = parent?.uuid ?? null;
  try {
    return await runtime.write({ action, documentName, parentUuid, entries: entries as Stored[], options });
  } catch (error) {
    runtime.notifyError(messageOf(error));
    throw error;
  }
}

export async function createDocuments(
  type: typeof Document,
  data: object[],
  given: WriteOptions,
): Promise<Document[]> {
  const options = { ...given };
  const { parent = null, pack } = options;
  if (pack ?? parent?.pack) throw new Error("A locked compendium cannot be modified");
  const entries: Data[] = [];
  for (const entry of data) {
    const source = expandObject(toPlain(entry));
    if (!options.keepId) delete source._id;
    const document = validated(() => new type(deepClone(source), { parent }));
    if (!document || (await document._preCreate(source, options, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${type.documentName}`, document, source, options, game.userId)) continue;
    entries.push(document.toObject());
  }
  const ids = await send("create", type.documentName, entries, options);
  return ids.flatMap((id) => findDocument(type.documentName, id, parent) ?? []);
}

export async function updateDocuments(
  documentName: string,
  updates: Data[],
  given: WriteOptions,
): Promise<Document[]> {
  const options = { diff: true, ...given };
  const entries: Data[] = [];
  const documents: Document[] = [];
  for (const update of updates) {
    const document = existing(documentName, update._id, options);
    const changes = document.hostMigrateChanges(expandObject(update));
    const children = Object.values(EMBEDDED[documentName] ?? {}).find((field) => field in changes);
    if (children) unsupported(`changing "${children}" through their parent's update`);
    if ("type" in changes && changes.type !== document.type) unsupported("changing a document's type");
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${documentName}`, document, changes, options, game.userId)) continue;
    const difference = validated(() => document.hostTry(changes, options).difference);
    if (isEmpty(difference)) continue;
    entries.push({ ...difference, _id: document.id });
    documents.push(document);
  }
  await send("update", documentName, entries, options);
  return documents;
}

export async function deleteDocuments(
  documentName: string,
  ids: string[],
  given: WriteOptions,
): Promise<Document[]> {
  const options = { ...given };
  const documents: Document[] = [];
  for (const document of ids.map((id) => existing(documentName, id, options))) {
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${documentName}`, document, options, game.userId)) documents.push(document);
  }
  const entries = documents.map(({ id }) => ({ _id: id }));
  await send("delete", documentName, entries, options);
  return documents;
}
