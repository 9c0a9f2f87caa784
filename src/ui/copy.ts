/** Copying as text. Sheets and cards have the buttons; import-export, a layer above, does the work. */
import type { AnyCard } from "../core/card.ts";

/** Copies the box's text. If that fails, the text stays selected for the user to copy. */
export async function copyFrom(box: HTMLTextAreaElement | null): Promise<boolean> {
  if (!box) return false;
  // A page served over plain HTTP has no clipboard API.
  const { clipboard } = (box.ownerDocument.defaultView ?? window).navigator as Partial<Navigator>;
  const isWritten = await clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  );
  if (isWritten) return true;
  box.focus();
  box.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else copies without HTTPS
  return box.ownerDocument.execCommand("copy");
}

interface Copier {
  document(subject: Actor | Item): Promise<void>;
  list(title: string, items: Item[]): Promise<void>;
  card(card: AnyCard, drawn: HTMLElement): Promise<void>;
}

export let copier: Copier | undefined;

export function registerCopier(given: Copier): void {
  copier = given;
}

/** Episodes, a layer above, know which log a card is in. */
export const logs: { showAround?: (card: AnyCard) => Promise<void> } = {};
