/** Lets every player's client write the actors that all play on, such as the current scene, so that no GM is needed. */
import { levelBeforeSharing, write } from "../core/documents.ts";
import { SYSTEM_ID } from "../core/system.ts";
import type { Source } from "../lib/objects.ts";
import { inTurn } from "./queue.ts";
import { isWriter } from "./writer-tab.ts";

/** An actor's model has this if it is shared at some times. */
interface Shareable {
  readonly isShared?: boolean;
}

export function isShared(actor: Actor): boolean {
  return (actor.system as Shareable).isShared ?? false;
}

/** Brings the actor's ownership into line with its model, once the request in hand has ended. */
export function updateSharing(actor: Actor): void {
  if (isWriter() && ownershipDue(actor)) void inTurn(() => share(actor)).catch(console.warn);
}

async function share(actor: Actor): Promise<void> {
  const due = ownershipDue(actor);
  if (due && game.actors.has(actor.id ?? "")) await write(actor, due);
}

function ownershipDue(actor: Actor): Source | null {
  const shared = isShared(actor);
  const before = levelBeforeSharing(actor);
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const level = actor.ownership.default ?? 0;
  if (shared ? before !== null && level === OWNER : before === null) return null;
  return {
    ownership: { default: shared ? OWNER : before },
    flags: { [SYSTEM_ID]: { levelBeforeSharing: shared ? level : null } },
  };
}
