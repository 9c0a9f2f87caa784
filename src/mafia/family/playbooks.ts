import type { NewItem } from "../../commands/actor-changes.ts";
import { standingEntries } from "../../commands/ledger.ts";
import { isItem, itemsOf, type ItemOf } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Option } from "../../foundry/windows/options.ts";

export type Playbook = ItemOf<"playbook">;

export function playbookOf(actor: Actor): Playbook | null {
  return itemsOf(actor, "playbook")[0] ?? null;
}

/** Still being made: with no playbook, and no mark left by play. */
export function isNewCharacter(actor: Actor): boolean {
  return !playbookOf(actor) && !standingEntries(actor).some(({ card }) => card);
}

/** From the world or from a compendium. */
export async function loadItem<Type extends "move" | "playbook" | "contact">(
  uuid: string | null,
  type: Type,
): Promise<ItemOf<Type> | null> {
  // Foundry throws on some malformed UUIDs, and resolves to null on others.
  const found: unknown = uuid && (await foundry.utils.fromUuid(uuid).catch(() => null));
  return isItem(found, type) ? found : null;
}

/** Those that still exist. */
export async function movesOf(playbook: Playbook | null): Promise<ItemOf<"move">[]> {
  const moves = await Promise.all((playbook?.system.moves ?? []).map(({ uuid }) => loadItem(uuid, "move")));
  return moves.filter((move) => move !== null);
}

export function requireAmong<Move extends Item>(moves: Move[], uuid: string): Move {
  const move = moves.find((candidate) => candidate.uuid === uuid);
  if (!move) throw new Refusal("FAF.Mafia.Advance.Refusal.moveUnavailable");
  return move;
}

export function copyOf(item: Item, system: object = {}): NewItem {
  const { name, type, img, flags, system: own } = item.toObject() as Required<NewItem> & { flags: object };
  return { name, type, system: { ...own, ...system }, img, ...{ flags } };
}

export function moveOption({ uuid, name, img, system }: ItemOf<"move">): Option {
  return { value: uuid, label: name, hint: system.trigger, ...(img && { img }) };
}
