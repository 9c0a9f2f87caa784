/** The checks that payloads are usually made of. For anything else, use Valibot directly. */
import * as v from "valibot";
import { VISIBILITIES } from "../foundry/compat.ts";

export const uuid = text(200);
export const visibility = v.picklist(VISIBILITIES);

/** A serialised roll. Call the field `dice`: asking again after an unknown outcome then keeps the first roll. */
export const dice = text(5000);

export function text(longest = 500): v.GenericSchema<string> {
  return v.pipe(v.string(), v.trim(), v.maxLength(longest));
}

export function integer(min = -999, max = 999): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
