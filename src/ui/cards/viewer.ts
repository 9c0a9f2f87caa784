/** Foundry replaces a card's element whenever anyone changes it. This carries over what its reader was doing. */
import { isTick, valueOf, type Control } from "../windows/controls.ts";
import type { CardViewer } from "./view.ts";

const viewers = new Map<string, CardViewer>();
const closing = new WeakSet<CardViewer>();

let focused: { card: string; element: HTMLElement; key: string; list: Element | null } | undefined;

export function viewerOf(card: string): CardViewer {
  const viewer = viewers.get(card);
  return viewer && !closing.has(viewer) ? viewer : { panel: null, draft: {} };
}

/** True as well of a panel that is closing, since a refusal would open it again. */
export function hasPanel(card: string): boolean {
  return Boolean(viewers.get(card)?.panel);
}

export function togglePanel(card: string, panel: string | null): void {
  const { panel: current, draft } = viewerOf(card);
  viewers.set(card, { panel: panel === current ? null : panel, draft });
}

/**
 * Runs an action whose success closes the panel and forgets the draft. Meanwhile the card is drawn as if it had
 * succeeded: the action rewrites the card, and each new copy would otherwise draw a panel only to lose it.
 */
export async function closeViewerBy(card: string, action: () => unknown): Promise<void> {
  const viewer = viewerOf(card);
  closing.add(viewer);
  try {
    await action();
    // The reader may already have gone on to the next step, in a new copy of the card.
    if (viewers.get(card) === viewer) viewers.delete(card);
  } finally {
    closing.delete(viewer);
  }
}

export function noteDraft(card: string, control: Control): void {
  const { panel, draft } = viewerOf(card);
  viewers.set(card, { panel, draft: { ...draft, [control.name]: valueOf(control) } });
}

export function restoreDraft(card: string, form: HTMLFormElement): void {
  const { draft } = viewerOf(card);
  for (const control of form.querySelectorAll<Control>("[name]")) {
    if (!(control.name in draft)) continue;
    const values = [draft[control.name] ?? ""].flat().map(String);
    if (isTick(control)) control.checked = values.includes(control.getAttribute("value") ?? "true");
    else control.value = values[0] ?? "";
  }
}

/** A card is drawn in the log, in a notification and in its window; `list` tells which of them had the focus. */
export function noteFocus(card: string, element: HTMLElement): void {
  focused = { card, element, key: keyOf(element), list: listOf(element) };
}

/** If redrawing the card took the focus away, gives it to the same control, or else to the card's next step. */
export function restoreFocus(card: string, form: HTMLFormElement): void {
  const { activeElement, body } = form.ownerDocument;
  if (focused?.card !== card || focused.element.isConnected || activeElement !== body) return;
  if (listOf(form) !== focused.list) return;

  const { element: lost, key } = focused;
  const controls = [...form.querySelectorAll<HTMLElement>(":is(button, input, select, textarea):enabled")];
  const control = controls.find((candidate) => keyOf(candidate) === key);
  (control ?? form).focus({ preventScroll: true });
  const { selectionStart, selectionEnd } = lost as HTMLInputElement;
  if (typeof selectionStart === "number")
    (control as HTMLInputElement | undefined)?.setSelectionRange(selectionStart, selectionEnd);
}

function keyOf(control: HTMLElement): string {
  const isChoice = control.matches("[type=radio], [type=checkbox]");
  return JSON.stringify([
    control.getAttribute("name"),
    isChoice && control.getAttribute("value"),
    { ...control.dataset },
  ]);
}

function listOf(element: HTMLElement): Element | null {
  return element.closest(".chat-message")?.parentElement ?? null;
}
