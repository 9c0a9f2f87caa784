/** Opens the sheet of one of this system's documents. */
export async function openSheet(document: Actor | Item, { editing = false } = {}): Promise<void> {
  const sheet = document.sheet as { editing?: boolean; render(options: object): unknown } | null;
  if (sheet && editing) sheet.editing = true;
  await sheet?.render({ force: true });
}
