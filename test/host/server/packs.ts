import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { isNewerVersion } from "../core/utils/text.ts";
import { asData, asStored, isValidId, type Stored } from "../shared/data.ts";
import { EMBEDDED, type PackContents, type PackMetadata } from "../shared/protocol.ts";

const KEY_PREFIXES: Record<string, string | undefined> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
};

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** Opening a database locks it and rewrites its files, so a copy is opened. */
async function readRecords(folder: string): Promise<Map<string, Stored>> {
  const copy = mkdtempSync(path.join(tmpdir(), "host-pack-"));
  cpSync(folder, copy, { recursive: true });
  const database = new ClassicLevel<string, Stored>(copy, { valueEncoding: "json", createIfMissing: false });
  try {
    return new Map(await database.iterator().all());
  } finally {
    await database.close();
    rmSync(copy, { recursive: true });
  }
}

/** A stored parent holds only its children's ids. */
function assemble(records: Map<string, Stored>, key: string, documentName: string): Stored {
  const record = records.get(key);
  if (!record) throw new Error(`The pack has no record ${key}`);
  if (!isValidId(record._id)) throw new Error(`The record ${key} does not have a 16-character id`);
  const [, prefix, ids] = key.split("!");
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    const childIds = (record[field] ?? []) as string[];
    record[field] = childIds.map((id) => assemble(records, `!${prefix}.${field}!${ids}.${id}`, childName));
  }
  return record;
}

export async function readPack(system: string, metadata: PackMetadata): Promise<PackContents> {
  const prefix = KEY_PREFIXES[metadata.type];
  if (!prefix) throw new Error(`The host does not offer ${metadata.type} packs`);
  if (metadata.name.includes(".")) throw new Error(`The pack name "${metadata.name}" has a dot in it`);
  const records = await readRecords(path.join(system, metadata.path ?? `packs/${metadata.name}`));
  const read = (start: string, documentName: string): Stored[] =>
    [...records.keys()]
      .filter((key) => key.startsWith(start))
      .map((key) => assemble(records, key, documentName));
  return { metadata, documents: read(`!${prefix}!`, metadata.type), folders: read("!folders!", "Folder") };
}

export function checkCoreVersions(documents: Stored[], running: string): void {
  for (const document of documents) {
    const { coreVersion } = asData(document._stats);
    if (typeof coreVersion === "string" && isNewerVersion(coreVersion, running)) {
      throw new Error(
        `"${String(document.name)}" was made by Foundry ${coreVersion}, which is newer than ${running}`,
      );
    }
    checkCoreVersions([...asStored(document.items), ...asStored(document.pages)], running);
  }
}

export function indexOf(pack: PackContents): PackContents {
  const brief = (document: Stored): Stored =>
    Object.fromEntries(Object.entries(document).filter(([key]) => INDEX_FIELDS.includes(key))) as Stored;
  return { ...pack, documents: pack.documents.map(brief) };
}
