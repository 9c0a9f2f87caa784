import { asData, type Data } from "./data.ts";
import type { Action } from "./protocol.ts";

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export interface Attempt {
  user: { id: string; isGM: boolean };
  action: Action;
  documentName: string;
  /** The document as it stands, or as it would be created. */
  source: Data;
  embedded: boolean;
  /** Whether the user owns the document, or the one that it takes its ownership from. */
  owner: boolean;
  changes: Data;
}

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = asData(source.ownership);
  return Number(ownership[userId] ?? ownership.default ?? OWNERSHIP.NONE);
}

function touchesOnly({ changes }: Attempt, keys: string[]): boolean {
  return Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
}

function keepsOthersOwnership({ changes, user }: Attempt): boolean {
  return Object.keys(asData(changes.ownership)).every((key) => key === user.id);
}

const asOwner = (attempt: Attempt): boolean => attempt.owner && keepsOthersOwnership(attempt);
const asAuthor = ({ source, user, changes }: Attempt): boolean =>
  source.author === user.id && !("author" in changes);

/** What a player may do under the default permissions. A kind of document that is not listed is the GM's alone. */
const PLAYER_MAY: Record<string, ((attempt: Attempt) => boolean) | undefined> = {
  Actor: (attempt) => attempt.action === "update" && asOwner(attempt),
  Item: (attempt) => (attempt.embedded ? attempt.owner : attempt.action !== "create" && asOwner(attempt)),
  ActiveEffect: asOwner,
  JournalEntry: (attempt) => attempt.action !== "create" && asOwner(attempt),
  JournalEntryPage: asOwner,
  ChatMessage: asAuthor,
  Macro: asAuthor,
  Token: (attempt) => attempt.action === "update" && attempt.owner,
  Combat: (attempt) => attempt.action === "update" && touchesOnly(attempt, ["round", "turn"]),
  Combatant: (attempt) =>
    attempt.owner && touchesOnly(attempt, ["initiative", "flags", "defeated", "system"]),
  Setting: ({ source, user }) => source.user === user.id,
  User: (attempt) =>
    attempt.action === "update" &&
    attempt.source._id === attempt.user.id &&
    touchesOnly(attempt, ["flags", "hotbar", "character", "color", "avatar"]),
};

export function isAllowed(attempt: Attempt): boolean {
  return attempt.user.isGM || (PLAYER_MAY[attempt.documentName]?.(attempt) ?? false);
}
