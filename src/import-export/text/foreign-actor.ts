/** The file that "Export Data" saves, in whichever system and version of Foundry. Nothing in it is trusted. */
import { valueAt } from "../../lib/objects.ts";
import { paragraphsOf } from "./html.ts";
import { Unreadable } from "./remarks.ts";

export type Json = Record<string, unknown>;

export interface ForeignDocument {
  name: string;
  type: string;
  system: Json;
}

export interface ForeignActor extends ForeignDocument {
  /** Blank if neither the file nor its shape tells. */
  systemId: string;
  /** In the order of their sheet. */
  items: ForeignDocument[];
}

/** Null for text that is not JSON. BBCode also opens with a bracket, and a post may open with a brace. */
export function readForeignActor(pasted: string): ForeignActor | null {
  const text = withoutCodeFence(pasted);
  if (!/^(?:\[\s*)?\{\s*["}]/.test(text)) return null;
  const parsed = parse(text);
  const data = objectIn(Array.isArray(parsed) && parsed.length === 1 ? parsed[0] : parsed);
  const items = recordsIn(data.items).sort(
    (first, second) => (numberIn(first.sort) || 0) - (numberIn(second.sort) || 0),
  );
  const actor = documentIn(data);
  const systemId = declaredSystem(data) ?? systemByShape(actor);
  if (systemId === "fate-and-family") throw new Unreadable("ownExport");
  return { ...actor, systemId, items: items.map(documentIn) };
}

function objectIn(value: unknown): Json {
  return typeof value === "object" && value !== null ? (value as Json) : {};
}

/** The entries of a list or a keyed collection that are records. */
export function recordsIn(value: unknown): Json[] {
  return Object.values(objectIn(value)).filter((entry): entry is Json => entry === objectIn(entry));
}

export function paragraphsIn(value: unknown): string[] {
  return typeof value === "string" || typeof value === "number"
    ? paragraphsOf(String(value).normalize())
    : [];
}

export function textIn(value: unknown): string {
  return paragraphsIn(value).join(" ");
}

/** NaN for anything that is neither a number nor its text. */
export function numberIn(value: unknown): number {
  return Number(textIn(value).replace("−", "-") || NaN);
}

/** A file that was shared in a chat or on a forum comes wrapped. */
function withoutCodeFence(text: string): string {
  return text.replace(/^(?:```\w*|\[code[^\]]{0,20}\])|(?:```|\[\/code\])$/gi, "").trim();
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Unreadable("badJson", { reason: (error as Error).message });
  }
}

/** Before Foundry 10, `system` was called `data`. */
function documentIn(data: Json): ForeignDocument {
  return { name: textIn(data.name), type: textIn(data.type), system: objectIn(data.system ?? data.data) };
}

function declaredSystem(data: Json): string | undefined {
  const paths = ["_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId"];
  return paths.map((path) => textIn(valueAt(data, path))).find(Boolean);
}

function systemByShape({ type, system }: ForeignDocument): string {
  if (type === "fate-core-official") return type;
  if ("fatepoints" in system) return "fatex";
  return "stats" in system && ("attributes" in system || "attrTop" in system) ? "pbta" : "";
}
