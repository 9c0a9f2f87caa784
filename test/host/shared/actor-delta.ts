import { applyChanges } from "./changes.ts";
import { asData, asStored, type Data, deepClone, type Stored } from "./data.ts";

function overlay(base: Stored[], own: Stored[]): Stored[] {
  const merged = new Map([...base, ...own].map((entry) => [entry._id, deepClone(entry)]));
  return [...merged.values()].filter((entry) => !entry._tombstone);
}

/** The actor of an unlinked token: whatever the token has not overridden follows the base actor. */
export function applyDelta(base: Data, delta: unknown): Stored {
  const { items, effects, ...fields } = asData(delta);
  return {
    ...applyChanges(deepClone(base), fields),
    _id: String(base._id),
    items: overlay(asStored(base.items), asStored(items)),
    effects: overlay(asStored(base.effects), asStored(effects)),
  };
}
