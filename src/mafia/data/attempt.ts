/** What someone means to roll. The roller reads it to throw the dice, and the writer reads it again to check. */
import * as v from "valibot";
import { isItem, requireItem } from "../../core/documents.ts";
import { Refusal } from "../../core/refusal.ts";
import { integer, uuid } from "../../requests/payload.ts";
import { fightWith } from "../rules/fight.ts";
import { LYING_LOW } from "../rules/heat.ts";
import { modifiersOf, type Modifier } from "../rules/modifiers.ts";
import { move, sumOf, type Move } from "../rules/move.ts";
import { PLAY_KINDS, type PlayKind } from "../rules/play.ts";
import { obstacleTo } from "../rules/standing.ts";
import { STATS, type Stat } from "../rules/terms.ts";
import { requirePerson, type Person } from "./people.ts";

export const LARGEST_MODIFIER = 20;

export const declarationSchema = v.strictObject({
  actor: uuid,
  kind: v.picklist(PLAY_KINDS),
  /** The move or the weapon. */
  item: v.nullable(uuid),
  stat: v.nullable(v.picklist(STATS)),
  modifier: integer(-LARGEST_MODIFIER, LARGEST_MODIFIER),
  /** An NPC's attack that deals its damage with no roll. */
  certain: v.boolean(),
});

export type Declaration = v.InferOutput<typeof declarationSchema>;

interface Deed {
  name: string;
  description: string;
  move: Move;
}

export interface Attempt extends Deed {
  actor: Person;
  kind: PlayKind;
  stat: Stat | null;
  modifiers: Modifier[];
}

export async function attemptOf(declared: Declaration): Promise<Attempt> {
  const actor = requirePerson(declared.actor);
  const deed = await deedOf(declared, actor);
  const { roll, modifier } = deed.move;
  if (roll === "ask" && !declared.stat) throw new Refusal("FAF.Mafia.Refusal.whichStat");

  const stat = { stat: deed.move.stat, ask: declared.stat, flat: null, none: null }[roll];
  const nature = { attack: declared.kind === "fight", stat };
  const given = { move: modifier, situation: declared.modifier };
  const modifiers = roll === "none" ? [] : modifiersOf(actor.system, nature, given);
  return { ...deed, actor, kind: declared.kind, stat, modifiers };
}

/** What stands in the way of a move, unless the GM overrides it. */
export function hindranceTo(actor: Person, { needsResources, roll, outcomes }: Move): Refusal | null {
  const obstacle = obstacleTo(actor.system, needsResources);
  if (obstacle) return new Refusal(`FAF.Mafia.Obstacle.${obstacle}`, { name: actor.name });
  const own = outcomes.success.effects.filter(({ subject }) => subject === "self");
  const cannotPay = roll === "none" && actor.system.bucks + sumOf(own, "bucks") < 0;
  return cannotPay ? new Refusal("FAF.Mafia.Refusal.cannotPay", { name: actor.name }) : null;
}

async function deedOf({ kind, item, certain }: Declaration, actor: Person): Promise<Deed> {
  const unnamed = { name: "", description: "" };
  if (kind === "stat") return { ...unnamed, move: move({ roll: "ask" }) };
  if (kind === "lieLow") return { ...unnamed, move: LYING_LOW };
  if (kind === "move") return moveAt(item ?? "");

  const weapon = item === null ? null : requireItem(item, "weapon");
  if (weapon && weapon.parent?.uuid !== actor.uuid) {
    throw new Refusal("FAF.Mafia.Refusal.notCarried", { name: actor.name, weapon: weapon.name });
  }
  const fight = fightWith(weapon?.system ?? null);
  return { ...unnamed, name: weapon?.name ?? "", move: certain ? { ...fight, roll: "none" } : fight };
}

/** A move that is open to all can be made straight from a compendium. */
async function moveAt(uuid: string): Promise<Deed> {
  const packed: unknown = uuid.startsWith("Compendium.") ? await foundry.utils.fromUuid(uuid) : null;
  const item = isItem(packed, "move") ? packed : requireItem(uuid, "move");
  const { description, playbook: _, ...rules } = item.system.toObject();
  return { name: item.name, description, move: rules };
}

export const TWO_D6 = { count: 2, faces: [1, 2, 3, 4, 5, 6] } as const;

/** 2d6 and a bonus. Saved messages find this class by its name. */
export class MoveRoll extends foundry.dice.Roll {
  static withBonus(bonus: number): MoveRoll {
    return new MoveRoll(`2d6 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
  }
}
