/** Turn order without initiative: whoever has acted picks who is next, and the last one picks who starts anew. */
import { nameOf } from "../../core/documents.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { valueAt, type Source } from "../../lib/objects.ts";

/** The ids of those whose turn in this round is over. The current combatant is not yet among them. */
export function actedIn(combat: Combat): string[] {
  const acted = combat.getFlag(SYSTEM_ID, "acted");
  return acted?.round === combat.round ? acted.ids.filter((id) => id !== combat.combatant?.id) : [];
}

/** The flags of an update that passes the turn. `pass` is new each time, so that it is always among the changes. */
export function passFlags(pass: string, round: number, acted: string[]): Source {
  return { [SYSTEM_ID]: { pass, acted: { round, ids: acted } } };
}

export function isPass(changes: object): boolean {
  return valueAt(changes, `flags.${SYSTEM_ID}.pass`) !== undefined;
}

/** One with a token goes by the name that Foundry gives it, which may be a disguise. Others are told apart. */
export function nameOfCombatant({ actor, token, name }: Combatant): string {
  return actor && (actor.isToken || !token) ? nameOf(actor) : (name ?? "");
}

export function standingIn(combat: Combat): Combatant[] {
  return combat.turns.filter((combatant) => !combatant.isDefeated);
}

/** Who may be picked. `newRound` says that everyone has had their turn. */
export function nextUp(combat: Combat): { combatants: Combatant[]; newRound: boolean } {
  const standing = standingIn(combat);
  const done = [...actedIn(combat), combat.combatant?.id];
  const waiting = standing.filter(({ id }) => !done.includes(id));
  return { combatants: waiting.length > 0 ? waiting : standing, newRound: waiting.length === 0 };
}

export function mayPassTurn(user: User, combat: Combat): boolean {
  return combat.started && (user.isGM || (combat.combatant?.testUserPermission(user, "OWNER") ?? false));
}
