import { packedEntries } from "../../core/catalogue.ts";
import { findItem, isItem, itemsOf, type ItemOf } from "../../core/documents.ts";
import {
  booleanField,
  countField,
  groupField,
  integerField,
  listField,
  optionalIntegerField,
  referenceFields,
  richTextField,
  termsField,
  textField,
  type BooleanField,
  type GroupField,
  type IntegerField,
  type ListField,
  type OptionalIntegerField,
  type ReferenceFields,
  type RichTextField,
  type TermsField,
  type TextField,
} from "../../core/fields.ts";
import { Refusal } from "../../core/refusal.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { valueAt } from "../../lib/objects.ts";
import { isSameName, type Reference } from "../../lib/reference.ts";
import { standingEntries } from "../../requests/ledger.ts";
import type { NewItem } from "../../requests/paths.ts";
import {
  DEFAULT_WOUNDS,
  MOST_WOUNDS,
  STARTING_BUCKS,
  STARTING_CONTACTS,
  STAT_RANGE,
  STATS,
  type Stat,
} from "../rules/terms.ts";

type Schema = {
  /** A stat left empty is one that the playbook does not set. */
  stats: TermsField<Stat, OptionalIntegerField>;
  bucks: IntegerField;
  wounds: IntegerField;
  contacts: IntegerField;
  /** What the character must do to keep the family's respect. */
  respect: TextField;
  fundAccess: BooleanField;
  moves: ListField<GroupField<ReferenceFields>>;
  /** How many of the moves a new character picks. */
  startingMoves: IntegerField;
  description: RichTextField;
};

export class PlaybookModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Playbook"];

  static override defineSchema(): Schema {
    return {
      stats: termsField(STATS, () => optionalIntegerField(STAT_RANGE)),
      bucks: countField(STARTING_BUCKS),
      wounds: integerField(DEFAULT_WOUNDS, { min: 1, max: MOST_WOUNDS }),
      contacts: countField(STARTING_CONTACTS),
      respect: textField(),
      fundAccess: booleanField(),
      moves: listField(groupField(referenceFields())),
      startingMoves: countField(2),
      description: richTextField(),
    };
  }
}

export type Playbook = ItemOf<"playbook">;

export function playbookOf(actor: Actor): Playbook | null {
  return itemsOf(actor, "playbook")[0] ?? null;
}

/** Still being made: with no playbook, and no mark left by play but that of so many trial rolls. */
export function isNewCharacter(actor: Actor, trialRolls = 0): boolean {
  const played = standingEntries(actor).filter(({ card }) => card);
  const onlyTrials = played.every(({ request }) => request.name === "mafia.makeMove");
  return !playbookOf(actor) && played.length <= trialRolls && onlyTrials;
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

/** A link that an import has broken is found again by its name. */
export async function loadMove({ uuid, name }: Reference): Promise<ItemOf<"move"> | null> {
  const namesake = (): string | null =>
    [...inWorld("move"), ...packedEntries("move")].find((each) => isSameName(each.name, name))?.uuid ?? null;
  return (await loadItem(uuid, "move")) ?? loadItem(namesake(), "move");
}

/** The world's playbook that a character's was copied from. */
export function originalOf({ flags, name }: Playbook): Playbook | undefined {
  return (
    findItem(valueAt(flags, `${SYSTEM_ID}.original`) as string | undefined, "playbook") ??
    inWorld("playbook").find((each) => isSameName(each.name, name))
  );
}

export function isSameMove(first: Reference, second: Reference): boolean {
  return (first.uuid !== null && first.uuid === second.uuid) || isSameName(first.name, second.name);
}

/**
 * A character's copy of a playbook also offers what has since been added to the world's original. One from a
 * compendium has none, and offers the world's moves that name it.
 */
export function listedMoves(playbook: Playbook): Reference[] {
  const original = playbook.parent ? originalOf(playbook) : !playbook.pack && playbook;
  const added = original
    ? original.system.moves
    : inWorld("move").filter(({ system }) => isSameName(system.playbook, playbook.name));
  const own = playbook.system.moves;
  return [...own, ...added.filter((move) => !own.some((each) => isSameMove(each, move)))];
}

/** Those that still exist. */
export async function movesOf(playbook: Playbook | null): Promise<ItemOf<"move">[]> {
  const moves = await Promise.all((playbook ? listedMoves(playbook) : []).map(loadMove));
  return [...new Set(moves)].filter((move) => move !== null);
}

function inWorld<Type extends "move" | "playbook">(type: Type): ItemOf<Type>[] {
  const items: unknown[] = game.items.contents;
  return items.filter((item) => isItem(item, type));
}

export function requireAmong<Move extends Item>(moves: Move[], uuid: string): Move {
  const move = moves.find((candidate) => candidate.uuid === uuid);
  if (!move) throw new Refusal("FAF.Mafia.Advance.Refusal.moveUnavailable");
  return move;
}

export function copyOf(item: Item, system: object = {}): NewItem {
  const { name, type, img, flags, system: own } = item.toObject() as Required<NewItem> & { flags: object };
  const origin =
    type === "playbook" && !item.pack && !item.parent ? { [SYSTEM_ID]: { original: item.uuid } } : {};
  return {
    name,
    type,
    system: { ...own, ...system },
    img,
    flags: foundry.utils.mergeObject(flags, origin),
  } as NewItem;
}
