import { findDocument } from "../../core/documents.ts";
import { Refusal } from "../../core/refusal.ts";
import { pause } from "../../lib/async.ts";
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

/** A click goes out at once. Those that follow it closely go out as one, when they stop. */
const BURST_MS = 200;
const bursts = new WeakMap<HTMLElement, { unsent: number }>();

/** At its bound a stepper's button does nothing. Disabling it would take the focus away. */
export async function stepMeter(button: HTMLElement, own: Actor | Item | null): Promise<void> {
  const step = Number(button.dataset.step);
  const input = button.parentElement?.querySelector("input");
  const bound = step < 0 ? input?.min : input?.max;
  const send = async (by: number): Promise<void> => {
    if (by !== 0)
      await stepByHand(subjectOf(button, own), pathAt(button), by, bound ? Number(bound) : undefined);
  };
  const earlier = bursts.get(button);
  const burst = { unsent: earlier ? earlier.unsent + step : 0 };
  bursts.set(button, burst);
  const flush = (): unknown => bursts.get(button) === burst && bursts.delete(button) && send(burst.unsent);
  await Promise.all([send(earlier ? 0 : step), pause(BURST_MS).then(flush)]);
}

function pathAt(control: Element): string {
  return control.closest<HTMLElement>("[data-path]")?.dataset.path ?? "";
}
