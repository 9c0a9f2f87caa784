import type { Data } from "../../shared/data.ts";
import { game } from "../game.ts";
import { deprecated, runtime, unsupported } from "../runtime.ts";

/** Public, GM, blind and self, as each generation spells them. */
export const MODES = {
  13: ["publicroll", "gmroll", "blindroll", "selfroll"],
  14: ["public", "gm", "blind", "self", "ic"],
};

/** The name of the creation option, and of the core setting that holds the user's choice. */
export function modeOption(): string {
  return runtime.generation >= 14 ? "messageMode" : "rollMode";
}

export function currentMode(): string {
  return String(game.settings.get("core", modeOption()));
}

export function modeFrom(options: Data): unknown {
  if (runtime.generation >= 14 && "rollMode" in options) deprecated("The rollMode option");
  if (runtime.generation < 14 && "messageMode" in options) unsupported("the messageMode option");
  return options[modeOption()];
}

export function applyMode(data: Data, mode: unknown): Data {
  const index = MODES[runtime.generation].indexOf(String(mode === "roll" ? currentMode() : mode));
  if (index < 0) throw new Error(`"${String(mode)}" is not a valid ${modeOption()}`);
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  const given = Array.isArray(data.whisper) && data.whisper.length > 0 ? data.whisper : gms;
  return Object.assign(data, { whisper: [[], given, given, [game.userId]][index] ?? [], blind: index === 2 });
}
