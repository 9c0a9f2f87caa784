import { send } from "../foundry/send.ts";
import { valueAt } from "./source.ts";

type Value = number | boolean | string | (number | boolean)[];

/** Sets a value on an actor or its item, with a line in History. */
export async function setByHand(document: Actor | Item, path: string, to: Value): Promise<void> {
  if (hasLedger(document)) await send.editByHand({ document: document.uuid, path, edit: { to } });
  else await document.update({ [path]: to });
}

/** Steps a number. Quick clicks all count, since each sends its difference and not its result. */
export async function stepByHand(document: Actor | Item, path: string, by: number): Promise<void> {
  if (hasLedger(document)) await send.editByHand({ document: document.uuid, path, edit: { by } });
  else await document.update({ [path]: Number(valueAt(document._source, path)) + by });
}

/** Compendium entries and unowned items are not in play. */
function hasLedger(document: Actor | Item): boolean {
  return !document.pack && (document instanceof Actor || document.parent !== null);
}
