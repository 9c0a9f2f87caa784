import type { Term } from "../../lib/words.ts";
import type { Piece } from "./pieces.ts";

/** Each is far above what people write, and below what would stall the page. Texts are in characters. */
export const LIMITS = {
  bytes: 2 * 1024 * 1024,
  /** A whole text, without its markup. */
  text: 300_000,
  lines: 10_000,
  /** Sheets in a text, items on a sheet, and entries in a field. */
  entries: 200,
  /** The whole wording of a stunt or a move. */
  wording: 10_000,
  field: 5000,
  name: 200,
} as const;

/** What a message names: the user's own text, numbers, and terms to be said in the user's language. */
export type RemarkData = Record<string, string | number | readonly Term[]>;

export type WarningCode =
  | "cutShort"
  | "damagedText"
  | "doubtfulSign"
  | "effectUnsure"
  | "extras"
  | "guessed"
  | "hidden"
  | "kindGuessed"
  | "listOwner"
  | "longList"
  | "missing"
  | "moveRoll"
  | "nameGuessed"
  | "nearName"
  | "noName"
  | "noResults"
  | "noSeverity"
  | "notFound"
  | "outOfRange"
  | "picksUnsure"
  | "refreshLowered"
  | "repeated"
  | "repeatedNumber"
  | "resultUnsure"
  | "secretEnd"
  | "several"
  | "spread"
  | "stuntPeriod"
  | "stuntScope"
  | "stuntWords"
  | "tooMany"
  | "trackLength"
  | "unnamed"
  | "unplaced"
  | "unreadNumber"
  | "unreadValue"
  | "weaponNumbers";

export interface Warning {
  code: WarningCode;
  data: RemarkData;
  /** The words whose reading is not sure. */
  pieces?: Piece[];
  /** The name of its sheet, in a text that has several. */
  who?: string;
}

export type Warn = (code: WarningCode, data?: RemarkData, ...pieces: Piece[]) => void;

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
  | "tooLong"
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
  return { warnings, warn: (code, data = {}, ...pieces) => void warnings.push({ code, data, pieces }) };
}
