import type { Values } from "../../../import-export/text/forms/form.ts";

/** A character of another Fate system, in terms that they share. Text is plain; numbers are as the file had them. */
export interface Parts {
  fatePoints: unknown;
  refresh: unknown;
  skills: { name: string; rank: unknown }[];
  aspects: { slot: string; name: string; notes: string[] }[];
  /** `rule` is what the system itself knew of the stunt. */
  stunts: { name: string; wording: string; rule: Values }[];
  stressTracks: { name: string; marked: boolean[] }[];
  consequences: { name: string; shifts: unknown }[];
  notes: string[];
  gmNotes: string[];
  /** What this system has no place for. */
  extras: { name: string; text: string[] }[];
}
