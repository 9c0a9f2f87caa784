import { setByHand } from "../../commands/by-hand.ts";
import { findDocument } from "../documents.ts";
import { Refusal } from "../refusal.ts";

/** The document that a control stands for: the nearest row or UUID around it, or else the window's own. */
export function subjectOf(control: Element, own: Actor | Item | null): Actor | Item {
  const { itemId, uuid } = control.closest<HTMLElement>("[data-item-id], [data-uuid]")?.dataset ?? {};
  let subject: unknown = own;
  if (uuid) subject = findDocument(uuid);
  else if (itemId) subject = own instanceof Actor && own.items.get(itemId);
  if (subject instanceof Actor || subject instanceof Item) return subject;
  throw new Refusal(uuid ? "FAF.Refusal.actorGone" : "FAF.Refusal.itemGone");
}

/** Sets the number of the pips or stepper that `control` is part of, so that the History shows it. */
export async function setMeter(
  control: Element,
  own: Actor | Item | null,
  valueFrom: (current: number) => number,
): Promise<void> {
  const meter = control.closest<HTMLElement>("[data-path]");
  const path = meter?.dataset.path ?? "";
  const subject = subjectOf(control, own);
  const current = foundry.utils.getProperty(subject, path) as number;
  const { min, max } = meter?.querySelector("input") ?? {};
  const value = Math.clamp(valueFrom(current), Number(min || -Infinity), Number(max || Infinity));
  if (value === current) return;
  // Only an actor in the world keeps a ledger.
  const keepsLedger = !subject.pack && (subject instanceof Actor || subject.parent !== null);
  await (keepsLedger ? setByHand(subject, path, value) : write(subject, { [path]: value }));
}

/** An update whose paths are known only at run time. */
export async function write(subject: Actor | Item, changes: Record<string, unknown>): Promise<void> {
  await (subject as unknown as { update(changes: object): Promise<unknown> }).update(changes);
}
