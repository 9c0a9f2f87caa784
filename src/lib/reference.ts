/** A document, with its last known name in case it is deleted; or, with no UUID, just a name. */
export type Reference<Uuid extends string | null = string | null> = { uuid: Uuid; name: string };

/** A document stays itself through a rename. */
export function isSameReference(first: Reference, second: Reference): boolean {
  if (first.uuid !== null || second.uuid !== null) return first.uuid === second.uuid;
  return isSameName(first.name, second.name);
}

export function isSameName(first: string, second: string): boolean {
  return plainName(first) === plainName(second);
}

/** Names match whatever their case and spacing, and with е for ё. */
export function plainName(name: string): string {
  return name.trim().toLowerCase().replaceAll("ё", "е").replace(/\s+/g, " ");
}
