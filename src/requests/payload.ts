/** The checks that payloads are usually made of. For anything else, use Valibot directly. */
import * as v from "valibot";
import { VISIBILITIES } from "../core/compat.ts";
import { Refusal } from "../core/refusal.ts";

export const LONGEST_TEXT = 500;

export const uuid = text(200);
export const visibility = v.picklist(VISIBILITIES);

/** A serialised roll. Call the field `dice`: asking again after an unknown outcome then keeps the first roll. */
export const dice = text(5000);

export function text(longest = LONGEST_TEXT): v.GenericSchema<string> {
  return v.pipe(v.string(), v.trim(), v.maxLength(longest));
}

export function integer(min = -999, max = 999): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** The checked value, or a refusal that names the first field at fault. */
export function requireShape<Shape extends v.GenericSchema>(
  shape: Shape,
  value: unknown,
): v.InferOutput<Shape> {
  const checked = v.safeParse(shape, value);
  if (checked.success) return checked.output;
  throw new Refusal("FAF.Refusal.malformed", { field: v.getDotPath(checked.issues[0]) ?? "payload" });
}
