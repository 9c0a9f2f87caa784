import { followsSpread, type Playbook } from "./playbook.ts";
import { isLeadership } from "./standing.ts";
import { STARTING_BUCKS, STARTING_CONTACTS, STATS, type Rank, type Stats } from "./terms.ts";

/** What a new character has. */
export type Start = { stats: readonly number[]; bucks: number; moves: number; contacts: number };

/** A playbook that leaves any stat open leaves them all to the table's spread. */
export function startOf(
  playbook: (Playbook & { startingMoves: number; contacts: number }) | null,
  spread: readonly number[],
): Start {
  const stats = STATS.flatMap((stat) => playbook?.stats[stat] ?? []).sort((first, second) => second - first);
  return {
    stats: stats.length === STATS.length ? stats : spread,
    bucks: playbook?.bucks ?? STARTING_BUCKS,
    moves: playbook?.startingMoves ?? 0,
    contacts: playbook?.contacts ?? STARTING_CONTACTS,
  };
}

export interface NewCharacter {
  stats: Stats;
  bucks: number;
  /** Those from a playbook. */
  moves: number;
  contacts: readonly Rank[];
}

/** Which rules of creation a character meets. They warn, and never block. */
export function checklist(character: NewCharacter, start: Start): Record<keyof Start, boolean> {
  const { stats, bucks, moves, contacts } = character;
  return {
    stats: followsSpread(stats, start.stats),
    bucks: bucks === start.bucks,
    moves: moves === start.moves,
    contacts: contacts.length === start.contacts && !contacts.some(isLeadership),
  };
}
