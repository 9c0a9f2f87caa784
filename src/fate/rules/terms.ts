/** The closed lists that Fate is played with. These words are stored in worlds, so they never change. */

export const APPROACHES = ["careful", "flashy", "quick", "forceful", "clever", "sneaky"] as const;
export type Approach = (typeof APPROACHES)[number];

/** What a simple NPC rolls in place of approaches: something it is good at, anything else, or something it is bad at. */
export const KNACKS = ["good", "plain", "bad"] as const;
export type Knack = (typeof KNACKS)[number];
export const KNACK_BONUS: Record<Knack, number> = { good: 2, plain: 0, bad: -2 };

/** Anything that is added to the dice as "how it is done". */
export const METHODS = [...APPROACHES, ...KNACKS] as const;
export type Method = Approach | Knack;

export const ACTIONS = ["overcome", "advantage", "attack", "defend"] as const;
export type Action = (typeof ACTIONS)[number];

/** The kinds of aspect that make up a character, and those that come and go in play. */
export const LASTING_KINDS = ["concept", "trouble", "character"] as const;
export const PASSING_KINDS = ["situation", "boost"] as const;
export const ASPECT_KINDS = [...LASTING_KINDS, ...PASSING_KINDS] as const;
export type AspectKind = (typeof ASPECT_KINDS)[number];

/** From the lightest to the gravest. */
export const SEVERITIES = ["mild", "moderate", "severe"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The shifts that a consequence absorbs, which is also the default difficulty of treating it. */
export const SEVERITY_SHIFTS: Record<Severity, number> = { mild: 2, moderate: 4, severe: 6 };

export const SIDES = ["players", "opponents", "others"] as const;
export type Side = (typeof SIDES)[number];

export const STATUSES = ["active", "conceded", "takenOut"] as const;
export type Status = (typeof STATUSES)[number];

export function isApproach(word: unknown): word is Approach {
  return APPROACHES.includes(word as Approach);
}
