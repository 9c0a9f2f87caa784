/** Whole numbers as people type and read them. */

/** Reads a setting such as "+3, +2, +2". Returns null unless it holds whole numbers and nothing else. */
export function parseNumberList(text: string): number[] | null {
  const words = text
    .replace(/[−–—]/g, "-")
    .split(/[\s,;/]+/)
    .filter(Boolean);
  if (words.length === 0 || !words.every((word) => /^[+-]?\d{1,2}$/.test(word))) return null;
  return words.map(Number);
}

/** "+2", "0" or "−1", with a true minus sign. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : numeral(value);
}

/** "2" or "−1", with a true minus sign. */
export function numeral(value: number): string {
  return String(value).replace("-", "−");
}

/** A small whole number, with any kind of sign before it. */
export function smallInteger(word: string): number | undefined {
  const [, sign, digits] = /^([+\p{Pd}−]?)(\d{1,2})$/u.exec(word) ?? [];
  if (digits === undefined) return undefined;
  return sign === "" || sign === "+" ? Number(digits) : 0 - Number(digits);
}
