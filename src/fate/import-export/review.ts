import { signedText } from "../../import-export/text/forms/codecs.ts";
import type { Sheet } from "../../import-export/text/forms/form.ts";
import type { Warn } from "../../import-export/text/remarks.ts";
import { LOWEST_REFRESH, paidStunts, startingRefresh } from "../rules/creation.ts";
import { APPROACH_FIELDS } from "./actor-forms.ts";
import { ASPECT_TERMS } from "./terms.ts";

/** Fills in what the rules of creation imply, and says where the character departs from them. */
export function reviewCharacter(
  { values, items }: Sheet,
  startingApproaches: readonly number[],
  warn: Warn,
): void {
  const missingApproaches = APPROACH_FIELDS.filter(({ path }) => !(path in values)).map(({ term }) => term);
  const missingAspects = (["concept", "trouble"] as const)
    .filter((kind) => !items.some((item) => item.values.kind === kind))
    .map((kind) => ASPECT_TERMS[kind]);
  const missing = [...missingAspects, ...missingApproaches];
  if (missing.length > 0) warn("missing", { fields: missing });

  const inOrder = (bonuses: readonly number[]): string =>
    bonuses
      .toSorted((a, b) => b - a)
      .map(signedText)
      .join(", ");
  const [found, expected] = [
    inOrder(APPROACH_FIELDS.map(({ path }) => Number(values[path]))),
    inOrder(startingApproaches),
  ];
  if (missingApproaches.length === 0 && found !== expected) warn("spread", { found, expected });

  const stunts = items.filter(({ type }) => type === "stunt").length;
  const refresh = Math.max(LOWEST_REFRESH, startingRefresh(stunts));
  if (!("refresh" in values) && paidStunts(stunts) > 0) warn("refreshLowered", { stunts, refresh });
  values.refresh ??= refresh;
  values.fatePoints ??= values.refresh;
}
