/** Foundry replaces a card's element whenever anyone changes it. This carries over what its reader was doing. */
import type { AnyCard } from "../../core/card.ts";
import { sayIntent } from "../../requests/intent.ts";
import { isTick, valueOf, type Control, type FormValues } from "../windows/controls.ts";
import type { CardActions, CardViewer } from "./view.ts";

interface Panel {
  name: string | null;
  /** Its radio buttons. They set what the next click does, such as a reroll, and so must not outlast that click. */
  modes: FormValues;
}

const drafts = new Map<string, FormValues>();
const panels = new Map<string, Panel>();
const closing = new WeakSet<Panel>();
const cardsByForm = new WeakMap<Element, string>();

let focused: { card: string; element: HTMLElement; key: string; list: Element | null } | undefined;
let replacements: MutationObserver | undefined;

function panelOf(card: string): Panel {
  const panel = panels.get(card);
  return panel && !closing.has(panel) ? panel : { name: null, modes: {} };
}

export function viewerOf(card: string): CardViewer {
  const { name, modes } = panelOf(card);
  return { panel: name, draft: { ...drafts.get(card), ...modes } };
}

/** True as well of a panel that is closing, since a refusal would open it again. */
export function hasPanel(card: string): boolean {
  return Boolean(panels.get(card)?.name);
}

export function togglePanel(card: string, panel: string | null): void {
  const { name, modes } = panelOf(card);
  panels.set(card, { name: panel === name ? null : panel, modes });
}

/**
 * Runs an action whose success closes the panel. Meanwhile the card is drawn as if it had succeeded: the action
 * rewrites the card, and each new copy would otherwise draw a panel only to lose it.
 */
export async function closePanelAfter(card: string, action: () => unknown): Promise<void> {
  const panel = panelOf(card);
  closing.add(panel);
  try {
    await action();
    // The reader may already have gone on to the next step, in a new copy of the card.
    if (panels.get(card) === panel) panels.delete(card);
  } finally {
    closing.delete(panel);
  }
}

/** For the view of a card that has rolls. The footer's field is saved when it is left, and then closes. */
export function intentActions({ id, uuid }: AnyCard): CardActions {
  return {
    async sayIntent({ data: { key = "" }, form }) {
      await sayIntent.send({ card: uuid, key, text: form[`intent-${key}`] as string });
      if (viewerOf(id).panel === "intent") togglePanel(id, null);
    },
  };
}

export function noteDraft(card: string, control: Control): void {
  const entered = { [control.name]: valueOf(control) };
  const { name, modes } = panelOf(card);
  if (control.type === "radio") panels.set(card, { name, modes: { ...modes, ...entered } });
  else drafts.set(card, { ...drafts.get(card), ...entered });
}

export function forgetDraft(card: string, name: string): void {
  const { [name]: _forgotten, ...rest } = drafts.get(card) ?? {};
  drafts.set(card, rest);
}

export function restoreDraft(card: string, form: HTMLFormElement): void {
  cardsByForm.set(form, card);
  const { draft } = viewerOf(card);
  for (const control of form.querySelectorAll<Control>("[name]")) {
    if (!(control.name in draft) || valueOf(control) === draft[control.name]) continue;
    const values = [draft[control.name] ?? ""].flat().map(String);
    const [value = ""] = values;
    if (isTick(control)) control.checked = values.includes(control.getAttribute("value") ?? "true");
    else if (!("options" in control) || [...control.options].some((each) => each.value === value))
      control.value = value;
  }
}

/** A card is drawn in the log, in a notification and in its window; `list` tells which of them had the focus. */
export function noteFocus(card: string, element: HTMLElement): void {
  const list = listOf(element);
  focused = { card, element, key: keyOf(element), list };
  // The new copy must have the focus before the next key is pressed, which can be sooner than the next frame.
  (replacements ??= new MutationObserver(followReplacement)).disconnect();
  if (list) replacements.observe(list, { childList: true });
}

function followReplacement(): void {
  if (!focused || focused.element.isConnected) return;
  const { card, list } = focused;
  const form = [...(list?.querySelectorAll("form") ?? [])].findLast((each) => cardsByForm.get(each) === card);
  if (!form) return;
  // It was drawn a moment ago, and may lack the last letters.
  restoreDraft(card, form);
  restoreFocus(card, form);
}

/** If redrawing the card took the focus away, gives it to the same control, or else to the card. */
export function restoreFocus(card: string, form: HTMLFormElement): void {
  const { activeElement, body } = form.ownerDocument;
  if (focused?.card !== card || focused.element.isConnected || activeElement !== body) return;
  if (listOf(form) !== focused.list) return;

  const { element: lost, key } = focused;
  const controls = [...form.querySelectorAll<HTMLElement>(":is(button, input, select, textarea):enabled")];
  const control = controls.find((candidate) => keyOf(candidate) === key);
  (control ?? form).focus({ preventScroll: true });
  if (control?.matches("[type=text], [type=number]"))
    copyCaret(lost as HTMLInputElement, control as HTMLInputElement);
}

function copyCaret({ selectionStart, selectionEnd }: HTMLInputElement, field: HTMLInputElement): void {
  if (selectionStart !== null) return field.setSelectionRange(selectionStart, selectionEnd);
  // A number field keeps its caret to itself. Giving it a new value puts that at the end.
  const { value } = field;
  field.value = "";
  field.value = value;
}

function keyOf(control: HTMLElement): string {
  const { keyboardFocus: _whileFocused, change: _handler, ...data } = control.dataset;
  const isChoice = control.matches("[type=radio], [type=checkbox]");
  return JSON.stringify([control.getAttribute("name"), isChoice && control.getAttribute("value"), data]);
}

function listOf(element: HTMLElement): Element | null {
  return element.closest(".chat-message")?.parentElement ?? null;
}
