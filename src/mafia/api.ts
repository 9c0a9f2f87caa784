/** What sheets, macros, links and the API call to make a move or a payment. Nothing here opens a dialog. */
import { chosenVisibility, type Visibility } from "../core/compat.ts";
import { throwDice } from "../core/dice.ts";
import { isActor } from "../core/documents.ts";
import { Refusal } from "../core/refusal.ts";
import { requireIntent } from "../requests/intent.ts";
import { requireShape } from "../requests/payload.ts";
import { attemptOf, declarationSchema, MoveRoll, type Declaration } from "./data/attempt.ts";
import { PARTY_TYPES, targetedPerson } from "./data/people.ts";
import { makeMove, STALE_BONUS } from "./requests/make-move.ts";
import { transferBucks } from "./requests/money.ts";
import { totalOfRoll } from "./rules/modifiers.ts";
import type { PlayKind } from "./rules/play.ts";
import type { Stat } from "./rules/terms.ts";

export interface MoveOptions {
  /** What the character is doing. */
  intent?: string;
  stat?: Stat | null;
  move?: Item;
  /** By default, as the move is marked. */
  illegal?: boolean;
  /** By default, as the GM has marked the present place. */
  safe?: boolean;
  modifier?: number;
  visibility?: Visibility;
  /** By default, the token that the user has targeted. */
  target?: Actor | null;
  /** Lets a GM roll for someone who is arrested, dying, broke or out of the game. */
  override?: boolean;
  /** The call for a roll that this one answers. */
  call?: ChatMessage;
}

export interface AttackOptions extends Omit<MoveOptions, "stat" | "move"> {
  /** Fists, if there is none. */
  weapon?: Item | null;
  /** Lets a GM deal the damage with no roll. */
  certain?: boolean;
}

export type PlayOptions = MoveOptions & AttackOptions;

export function roll(actor: Actor, options: MoveOptions = {}): Promise<ChatMessage | null> {
  return play(actor, options.move ? "move" : "stat", options);
}

export function attack(actor: Actor, options: AttackOptions = {}): Promise<ChatMessage | null> {
  return play(actor, "fight", options);
}

export function lieLow(
  actor: Actor,
  { intent }: Pick<MoveOptions, "intent"> = {},
): Promise<ChatMessage | null> {
  return play(actor, "lieLow", { intent, visibility: "public" });
}

/** Macros pass whatever they like, so this checks it before anything is read. */
export function declarationOf(actor: Actor | undefined, kind: PlayKind, options: PlayOptions): Declaration {
  const { stat = null, modifier = 0, certain = false } = options;
  const document = kind === "fight" ? options.weapon : options.move;
  const item = document ? document.uuid : null;
  return requireShape(declarationSchema, { actor: actor?.uuid, kind, item, stat, modifier, certain });
}

export async function play(actor: Actor, kind: PlayKind, options: PlayOptions): Promise<ChatMessage | null> {
  const declared = declarationOf(actor, kind, options);
  try {
    return await throwAndSend(declared, options);
  } catch (error) {
    // A roll just ahead of this one used up a modifier. Nobody has seen these dice, so they can be thrown anew.
    if (error instanceof Refusal && error.phrase.key === STALE_BONUS) return throwAndSend(declared, options);
    throw error;
  }
}

async function throwAndSend(declared: Declaration, options: PlayOptions): Promise<ChatMessage | null> {
  const { illegal = null, safe = null, visibility = chosenVisibility(), override = false } = options;
  const { target = targetedPerson() } = options;
  const { move, modifiers } = await attemptOf(declared);
  const dice = move.roll === "none" ? null : await throwDice(MoveRoll.withBonus(totalOfRoll([], modifiers)));
  return makeMove.send({
    intent: declared,
    doing: requireIntent(options.intent),
    dice,
    illegal,
    safe,
    visibility,
    override,
    target: target ? target.uuid : null,
    call: options.call?.uuid,
  });
}

/** For macros. Resolves to the card. */
async function transfer(
  from: Actor,
  to: Actor,
  { amount = 1, reason = "" } = {},
): Promise<ChatMessage | null> {
  if (!isActor(from, ...PARTY_TYPES) || !isActor(to, ...PARTY_TYPES))
    throw new Refusal("FAF.Mafia.Transfer.Refusal.noPurse");
  return transferBucks.send({ from: from.uuid, to: to.uuid, amount, reason });
}

/** `game.system.api.mafia` */
export const mafiaApi = { roll, attack, lieLow, transfer };
