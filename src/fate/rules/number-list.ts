/** Reads a setting such as "+3, +2, +2". Returns null unless it holds whole numbers and nothing else. */
export function parseNumberList(text: string): number[] | null {
  const words = text
    .replace(/[−–—]/g, "-")
    .split(/[\s,;/]+/)
    .filter(Boolean);
  if (words.length === 0 || !words.every((word) => /^[+-]?\d{1,2}$/.test(word))) return null;
  return words.map(Number);
}
