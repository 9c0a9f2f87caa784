import type { Data, Stored } from "./data.ts";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

export const CORE_VERSIONS: Record<Generation, string> = { 13: "13.351", 14: "14.366" };

export const WORLD_DOCUMENTS = [
  "User",
  "Setting",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
] as const;

/** For each kind of parent, the field that holds each kind of child. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export type World = Record<string, Stored[]>;

export interface Operation {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  /** Whole documents to create, differences to apply, or bare ids to delete. */
  entries: Stored[];
  options: Data;
}

/** An operation that the server has carried out, with the top-level documents as they now stand. */
export interface Change extends Operation {
  userId: string;
  rootName: string;
  roots: Stored[];
}

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface TypeDeclaration {
  htmlFields?: string[];
}

export interface Manifest extends Data {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string; verified?: string; maximum?: string };
  esmodules?: string[];
  styles?: { src: string; layer?: string | null }[];
  languages?: { lang: string; name?: string; path: string }[];
  documentTypes?: Record<string, Record<string, TypeDeclaration> | undefined>;
  packs?: PackMetadata[];
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface PackContents {
  metadata: PackMetadata;
  documents: Stored[];
  folders: Stored[];
}

/** Gives the text of each template that a `path` parameter names, by its path. */
export const TEMPLATES_PATH = "/templates";

export interface Welcome {
  generation: Generation;
  userId: string;
  activeUserIds: string[];
  manifest: Manifest;
  world: World;
  /** As in Foundry, a client starts with each pack's index only. */
  packs: PackContents[];
  images: string[];
  diceSoNice: boolean;
}

/** Both ends of a connection count its messages, so equal counts mean that none is on its way. */
export interface Traffic {
  toServer: number;
  toPage: number;
}

export type ClientMessage =
  | { kind: "write"; id: number; operation: Operation }
  | { kind: "readPack"; id: number; pack: string }
  | { kind: "emit"; channel: string; data: unknown; recipients?: string[] }
  | { kind: "target"; tokenIds: string[] };

export type ServerMessage =
  | { kind: "welcome"; welcome: Welcome }
  | { kind: "reply"; id: number; result?: unknown; error?: string }
  | { kind: "change"; change: Change }
  | { kind: "emit"; channel: string; data: unknown; senderId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "target"; userId: string; tokenIds: string[] };
