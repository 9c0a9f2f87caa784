import { findDocument } from "../../core/documents.ts";
import { Refusal } from "../../core/refusal.ts";
import { setByHand, stepByHand } from "../../requests/by-hand.ts";

/** The document that a control stands for: the nearest row or UUID around it, or else the window's own. */
export function subjectOf(control: Element, own: Actor | Item | null): Actor | Item {
  const { itemId, uuid } = control.closest<HTMLElement>("[data-item-id], [data-uuid]")?.dataset ?? {};
  let subject: unknown = own;
  if (uuid) subject = uuid === own?.uuid ? own : findDocument(uuid);
  else if (itemId) subject = own instanceof Actor && own.items.get(itemId);
  if (subject instanceof Actor || subject instanceof Item) return subject;
  throw new Refusal(uuid ? "FAF.Refusal.actorGone" : "FAF.Refusal.itemGone");
}

/** Sets the number of the pips or stepper that `control` is part of, so that the History shows it. */
export async function setMeter(control: Element, own: Actor | Item | null, value: number): Promise<void> {
  await setByHand(subjectOf(control, own), pathAt(control), value);
}

/** Clicks that came while an earlier one was being saved go out as one request. */
const unsentSteps = new WeakMap<HTMLElement, number>();

export function countStep(button: HTMLElement): void {
  unsentSteps.set(button, (unsentSteps.get(button) ?? 0) + Number(button.dataset.step));
}

/** At its bound a stepper's button does nothing. Disabling it would take the focus away. */
export async function stepMeter(button: HTMLElement, own: Actor | Item | null): Promise<void> {
  const steps = unsentSteps.get(button) ?? 0;
  unsentSteps.delete(button);
  const subject = subjectOf(button, own);
  const value = Number(foundry.utils.getProperty(subject, pathAt(button)));
  const { min, max } = button.parentElement?.querySelector("input") ?? {};
  const room = steps < 0 ? value - Number(min || -Infinity) : Number(max || Infinity) - value;
  const size = Math.min(Math.abs(steps), room);
  if (size > 0) await stepByHand(subject, pathAt(button), Math.sign(steps) * size);
}

function pathAt(control: Element): string {
  return control.closest<HTMLElement>("[data-path]")?.dataset.path ?? "";
}
