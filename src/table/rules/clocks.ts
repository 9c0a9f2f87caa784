export const SEGMENTS = { min: 2, max: 12 } as const;
export const USUAL_SEGMENTS = 4;

export interface Dial {
  value: number;
  max: number;
}

/** A clock stops at both ends. */
export function dialAfter({ value, max }: Dial, by: number): Dial {
  return { value: Math.max(0, Math.min(max, value + by)), max };
}

export function isFull({ value, max }: Dial): boolean {
  return value >= max;
}
