import type { Data } from "../../shared/data.ts";
import { game } from "../game.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";

export function findDocument(
  documentName: string,
  id: string,
  parent: Document | null,
): Document | undefined {
  if (parent?.documentName === "Token" && documentName === "Actor")
    return (parent as TokenDocument).actor ?? undefined;
  const collection = parent
    ? Object.values(parent.collections).find((children) => children.documentName === documentName)
    : game.collections.get(documentName);
  return collection?.get(id) ?? collection?.getInvalid(id);
}

function descend(from: Document | null, [documentName, id, ...rest]: string[]): Document | null {
  if (!documentName) return from;
  // The V14 typings give only an unlinked token an "Actor" collection. That asking a linked one throws is a guess.
  if (documentName === "Actor" && (from as TokenDocument | null)?.actorLink)
    throw new Error("A linked token has no embedded Actor");
  const document = findDocument(documentName, id ?? "", from);
  return document && !document.invalid ? descend(document, rest) : null;
}

function parse(uuid: unknown): { pack: string | null; path: string[] } {
  const parts = typeof uuid === "string" ? uuid.split(".") : [];
  if (parts[0] !== "Compendium") return { pack: null, path: parts };
  return { pack: parts.slice(1, 3).join("."), path: parts.slice(3) };
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const { pack, path } = parse(uuid);
  if (!pack) return descend(null, path);
  const [documentName, id = "", ...rest] = path;
  const compendium = game.packs.get(pack);
  const root = documentName === "Folder" ? compendium?.folders.get(id) : await compendium?.getDocument(id);
  return root ? descend(root, rest) : null;
}

/** For a compendium, gives only the index entry, even when the document has been loaded. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  const { pack, path } = parse(uuid);
  if (!pack) return descend(null, path);
  if (path.length <= 2) return game.packs.get(pack)?.index.get(path[1]) ?? null;
  if (strict)
    throw new Error(`fromUuidSync cannot reach "${String(uuid)}", which is embedded in a compendium`);
  return null;
}
