const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
};

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  const other = String(than).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const rival = other[index];
    if (rival === undefined) return true;
    if (part !== rival) return part.localeCompare(rival, "en", { numeric: true }) > 0;
  }
  return false;
}
