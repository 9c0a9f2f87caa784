/** Names match whatever their case and spacing, and with е for ё. */
export function isSameName(first: string, second: string): boolean {
  const plain = (name: string): string => name.trim().toLowerCase().replaceAll("ё", "е").replace(/\s+/g, " ");
  return plain(first) === plain(second);
}
