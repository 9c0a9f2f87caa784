import type { Term } from "../../lib/words.ts";

/** What a message names: the user's own text, numbers, and terms to be said in the user's language. */
export type RemarkData = Record<string, string | number | readonly Term[]>;

export type WarningCode =
  | "damagedText"
  | "doubtfulSign"
  | "effectUnsure"
  | "extras"
  | "missing"
  | "moveRoll"
  | "nameGuessed"
  | "noName"
  | "noSeverity"
  | "outOfRange"
  | "refreshLowered"
  | "repeated"
  | "repeatedNumber"
  | "spread"
  | "stuntPeriod"
  | "stuntWords"
  | "tooMany"
  | "trackLength"
  | "unnamed"
  | "unreadNumber"
  | "unreadValue"
  | "weaponNumbers";

export interface Warning {
  code: WarningCode;
  data: RemarkData;
}

export type Warn = (code: WarningCode, data?: RemarkData) => void;

export type UnreadableCode =
  | "badJson"
  | "empty"
  | "notActor"
  | "notCharacter"
  | "nothing"
  | "notText"
  | "otherSystem"
  | "ownExport"
  | "skills"
  | "tooLarge"
  | "tooManyItems";

/** Input from which nothing can be made. */
export class Unreadable extends Error {
  readonly code: UnreadableCode;
  readonly data: RemarkData;

  constructor(code: UnreadableCode, data: RemarkData = {}) {
    super(code);
    this.code = code;
    this.data = data;
  }
}

/** `warn` adds to `warnings`. */
export function collectWarnings(warnings: Warning[] = []): { warnings: Warning[]; warn: Warn } {
  return { warnings, warn: (code, data = {}) => void warnings.push({ code, data }) };
}
