import type { Manifest } from "../shared/protocol.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessages } from "./documents/chat-message.ts";
import type { DocumentCollection, Users } from "./documents/collections.ts";
import type { Combat } from "./documents/combat.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import type { Localization } from "./localization.ts";
import type { ClientSettings } from "./settings.ts";
import type { Collection } from "./utils/collection.ts";

interface Game {
  ready: boolean;
  userId: string;
  system: Manifest;
  i18n: Localization;
  settings: ClientSettings;
  collections: Collection<DocumentCollection<Document>>;
  packs: Collection<CompendiumCollection>;
  user: User;
  users: Users;
  actors: DocumentCollection<Actor>;
  items: DocumentCollection<Item>;
  folders: DocumentCollection<Folder>;
  journal: DocumentCollection<JournalEntry>;
  macros: DocumentCollection<Macro>;
  messages: ChatMessages;
  scenes: DocumentCollection<Scene>;
  combats: DocumentCollection<Combat>;
  readonly combat: Combat | null;
}

/** Gains its members stage by stage as the page boots. */
export const game = { ready: false } as Game;
