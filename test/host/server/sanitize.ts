import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../shared/allowed-html.ts";
import { asStored, type Data } from "../shared/data.ts";
import { EMBEDDED, type Manifest } from "../shared/protocol.ts";

const CORE_HTML_FIELDS: Record<string, string[] | undefined> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

export function cleanHTML(html: string): string {
  return sanitizeHtml(html, { allowedTags: ALLOWED_TAGS, allowedAttributes: ALLOWED_ATTRIBUTES });
}

function sanitizeAt(holder: unknown, [key = "", ...rest]: string[]): void {
  if (typeof holder !== "object" || holder === null) return;
  const record = holder as Data;
  for (const name of key === "*" ? Object.keys(record) : [key]) {
    const value = record[name];
    if (rest.length > 0) sanitizeAt(value, rest);
    else if (typeof value === "string") record[name] = cleanHTML(value);
  }
}

/** Cleans core's HTML fields and those that the manifest declares. Any other field is stored as sent. */
export function sanitize(manifest: Manifest, documentName: string, type: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[documentName]?.[String(type)]?.htmlFields ?? [];
  const paths = [...(CORE_HTML_FIELDS[documentName] ?? []), ...declared.map((path) => `system.${path}`)];
  for (const path of paths) sanitizeAt(data, path.split("."));
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of asStored(data[field])) sanitize(manifest, childName, child.type, child);
  }
}
