/** Everything that differs between Foundry 13 and 14. The typings describe 13, hence the casts. */

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const ROLL_MODES_13 = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;
type RollMode = (typeof ROLL_MODES_13)[Visibility];

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The visibility that the user has chosen under the chat log. */
export function chosenVisibility(): Visibility {
  const chosen: unknown = game.settings.get("core", (isV14() ? "messageMode" : "rollMode") as "rollMode");
  return VISIBILITIES.find((mode) => chosen === mode || chosen === ROLL_MODES_13[mode]) ?? "public";
}

/** The option of `ChatMessage.create` that sets who sees a message. */
export function visibilityOption(
  visibility: Visibility,
): { messageMode: Visibility } | { rollMode: RollMode } {
  return isV14() ? { messageMode: visibility } : { rollMode: ROLL_MODES_13[visibility] };
}

/** The part of an update that removes the last key of a dotted path. */
export function deletion(path: string): Record<string, unknown> {
  if (isV14()) return { [path]: (globalThis as { _del?: unknown })._del };
  return { [path.replace(/[^.]+$/, "-=$&")]: null };
}
