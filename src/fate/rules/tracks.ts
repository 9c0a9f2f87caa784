import { parseNumberList } from "../../lib/numbers.ts";
import { SEVERITIES, SEVERITY_SHIFTS, type Severity } from "./terms.ts";

export const STRESS_BOXES: readonly number[] = [1, 2, 3];
export const MOST_BOXES = 12;
export const MOST_SLOTS = 3;

/** The values of a character's boxes, or null if the text is not a list of them. */
export function parseStressBoxes(text: string): number[] | null {
  const values = parseNumberList(text);
  return values && values.length <= MOST_BOXES && values.every((value) => value > 0) ? values : null;
}

/** An NPC's boxes are a character's, cut short or counted on. Those of a mob are its members, worth 1 each. */
export function npcBoxes(npc: { boxes: number; mob: boolean }, characterBoxes: readonly number[]): number[] {
  const last = characterBoxes.at(-1) ?? 0;
  return Array.from({ length: npc.boxes }, (_, index) =>
    npc.mob ? 1 : (characterBoxes[index] ?? last + index - characterBoxes.length + 1),
  );
}

export interface Slot<Consequence> {
  severity: Severity;
  shifts: number;
  consequence: Consequence | null;
}

/**
 * Each consequence takes a slot of its own severity, or failing that the next graver one that is free.
 * So of two moderate ones, the later in the list goes on occupying the severe slot.
 */
export function fillSlots<Consequence>(
  counts: Record<Severity, number>,
  consequences: readonly Consequence[],
  severityOf: (consequence: Consequence) => Severity,
): Slot<Consequence>[] {
  const slots = SEVERITIES.flatMap((severity) =>
    Array.from({ length: counts[severity] }, (): Slot<Consequence> => ({
      severity,
      shifts: SEVERITY_SHIFTS[severity],
      consequence: null,
    })),
  );
  const place = (consequence: Consequence, fits: (shifts: number, needed: number) => boolean): boolean => {
    const needed = SEVERITY_SHIFTS[severityOf(consequence)];
    const slot = slots.find((candidate) => candidate.consequence === null && fits(candidate.shifts, needed));
    if (slot) slot.consequence = consequence;
    return slot !== undefined;
  };
  const unseated = consequences.filter(
    (consequence) => !place(consequence, (shifts, needed) => shifts === needed),
  );
  for (const consequence of unseated) place(consequence, (shifts, needed) => shifts > needed);
  return slots;
}
