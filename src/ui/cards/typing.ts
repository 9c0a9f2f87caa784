/**
 * A card's typed fields. One with `data-change` is saved when its reader leaves it, presses Enter, or presses a button.
 * The browser's `change` will not do: it fires when a redraw removes the field, and not for text put back afterwards.
 */
import { valueOf, type Control } from "../windows/controls.ts";
import { forgetDraft, noteDraft, viewerOf } from "./viewer.ts";

const TYPED = "input:is([type=text], [type=number])";

/** The texts that are on their way, so that no other copy of the card sends one again. */
const saving = new Set<string>();

export function isTyped(control: Element): control is HTMLInputElement {
  return control.matches(TYPED);
}

export function listenForTyping(form: HTMLFormElement, card: string, save: (field: Control) => void): void {
  // Saving redraws the card, and would take away a button that is half way through its click.
  let isPressing = false;
  const finish = (field: Element): void =>
    queueMicrotask(() => {
      if (isPressing || !field.isConnected || !isTyped(field) || !field.dataset.change) return;
      if (unsavedFields(card, form).includes(field)) save(field);
      else if (field.value === field.defaultValue) forgetDraft(card, field.name);
    });
  const release = (): void => {
    isPressing = false;
    unsavedFields(card, form).forEach(finish);
  };

  form.addEventListener("pointerdown", ({ target }) => {
    isPressing = (target as Element).closest("button") !== null;
    if (isPressing)
      form.ownerDocument.addEventListener("pointerup", () => setTimeout(release), { once: true });
  });
  form.addEventListener("input", ({ target }) => {
    const control = target as Control;
    if (control.name && (isTyped(control) || !control.dataset.change)) noteDraft(card, control);
  });
  for (const type of ["change", "focusout"])
    form.addEventListener(type, (event) => finish(event.target as Element));
  form.addEventListener("keydown", (event) => {
    const field = event.target as Element;
    if (event.key !== "Enter" || event.isComposing || !isTyped(field)) return;
    event.preventDefault();
    finish(field);
    const beside = field.closest(".faf-field")?.nextElementSibling;
    if (beside?.matches("button.faf-button")) (beside as HTMLElement).click();
  });
}

function unsavedFields(card: string, form: HTMLFormElement): HTMLInputElement[] {
  const { draft } = viewerOf(card);
  return [...form.querySelectorAll<HTMLInputElement>(`${TYPED}[data-change]`)].filter(
    (field) => field.name in draft && field.value !== field.defaultValue && !saving.has(keyOf(card, field)),
  );
}

/** Runs the `data-change` of each field that has not been saved. A refused one goes back to what the card has. */
export async function saveTyped(
  card: string,
  form: HTMLFormElement,
  run: (data: DOMStringMap) => unknown,
): Promise<void> {
  for (const field of unsavedFields(card, form)) {
    const [key, sent] = [keyOf(card, field), valueOf(field)];
    saving.add(key);
    try {
      await run({ ...field.dataset });
    } finally {
      saving.delete(key);
      // The reader may have typed on meanwhile.
      if (viewerOf(card).draft[field.name] === sent) {
        forgetDraft(card, field.name);
        field.value = field.defaultValue;
      }
    }
  }
}

function keyOf(card: string, { name, value }: HTMLInputElement): string {
  return [card, name, value].join();
}
