/** A text is lines, and a line is pieces. Each piece is read in one role, which a person can correct. */
import { afterSeparator, hasWords, trimEnd } from "./tidy.ts";

/** What a person can say that a piece is. `hit` is both 10+ and 7–9, and `remark` is a move's description. */
export type Role =
  | "name"
  | "concept"
  | "trouble"
  | "aspect"
  | "stunt"
  | "consequence"
  | "playbook"
  | "move"
  | "trigger"
  | "success"
  | "partial"
  | "hit"
  | "miss"
  | "option"
  | "remark"
  | "weapon"
  | "contact"
  | "notes"
  | "gmNotes"
  | "nothing";

/** Only the reader gives these. `more` carries on the entry above. */
const READ_ONLY = ["field", "heading", "more"] as const;

export interface Piece {
  /** The index of its line. */
  at: number;
  text: string;
  role: Role | (typeof READ_ONLY)[number];
  /** The fields that it gave, or the starts of their paths. With none, it gave the whole of its sheet. */
  paths?: string[];
}

/** A line as its reader would see it, with what its markup said about it. */
export interface Line {
  text: string;
  /** The bold or italic words that open it. */
  lead: string;
  /** What stands before it. `inline` follows a label on its line, and `rest` follows a corrected piece. */
  marker: "none" | "bullet" | "number" | "caption" | "inline" | "rest" | `heading${number}`;
  /** It follows an empty line. */
  gap: boolean;
  /** Its index in the text, or −1 for a line that the reader has supplied. */
  at: number;
  /** Markup or a correction has settled what it is. */
  role?: Role;
  /** It is hidden, as by a forum's `[hide]`, but does not say from whom. */
  isHidden?: boolean;
  /** Its words were struck out of the line above. */
  isStruck?: boolean;
  /** The addresses of its links and pictures. */
  links?: string[];
}

/** A place is given by its line's words, so that it outlasts edits elsewhere in the text. */
export interface Place {
  line: string;
  /** Which of the lines with these words. */
  nth: number;
  start: number;
  end: number;
}

export type Correction = { place: Place } & ({ role: Role } | { joinTo: Place; role?: Role });

export function isChosen(role: Piece["role"]): role is Role {
  return !(READ_ONLY as readonly string[]).includes(role);
}

export function pieceOf({ at, text }: Line, role: Piece["role"], ...paths: string[]): Piece {
  return paths.length > 0 ? { at, text, role, paths } : { at, text, role };
}

/** Some of a line's words, without what its markup said. */
export function partOf({ at, links }: Line, text: string, marker: Line["marker"] = "none"): Line {
  return { text, lead: "", marker, gap: false, at, links };
}

/** The pieces in the order of the text. One that was put together from several lines stands for its first. */
export function placesOf(pieces: readonly Piece[], lines: readonly Line[]): Map<Piece, Place> {
  const counts = new Map<string, number>();
  const nths = lines.map(({ text }) => counts.set(text, (counts.get(text) ?? -1) + 1).get(text) ?? 0);
  const taken = new Map<number, Place[]>();
  const placed = pieces.flatMap((piece): [Piece, Place][] => {
    const { text: line } = lines[piece.at] ?? {};
    if (line === undefined) return [];
    const others = taken.get(piece.at) ?? [];
    let start = line.indexOf(piece.text);
    while (start >= 0 && others.some((other) => other.start <= start && start < other.end))
      start = line.indexOf(piece.text, start + 1);
    const span = start < 0 ? { start: 0, end: line.length } : { start, end: start + piece.text.length };
    const place = { line, nth: nths[piece.at] ?? 0, ...span };
    taken.set(piece.at, [...others, place]);
    return [[piece, place]];
  });
  return new Map(placed.sort(([a, first], [b, second]) => a.at - b.at || first.start - second.start));
}

/** Gives each corrected piece a line of its own. A correction whose words are gone is passed over. */
export function corrected(given: readonly Line[], corrections: readonly Correction[]): Line[] {
  const lines = [...given];
  const indexOf = ({ line, nth }: Place): number =>
    lines.flatMap(({ text }, index) => (text === line ? index : []))[nth] ?? -1;

  for (const correction of corrections) {
    const { place, role } = correction;
    const from = "joinTo" in correction ? correction.joinTo : place;
    const [top, bottom] = [indexOf(from), indexOf(place)];
    const [first, last] = [lines[top], lines[bottom]];
    if (!first || !last || top > bottom) continue;
    const between = top < bottom ? `${first.text.slice(from.start)} ${last.text.slice(0, place.end)}` : "";
    const text = between || first.text.slice(from.start, place.end);
    const before = trimEnd(first.text.slice(0, from.start), " ;,|•");
    const after = afterSeparator(last.text.slice(place.end));
    const own = {
      ...(hasWords(before) ? partOf(first, text, "rest") : first),
      text,
      role,
      isHidden: false,
      isStruck: false,
    };
    const parts = [{ ...first, text: before }, own, { ...partOf(last, after, "rest"), role: last.role }];
    lines.splice(top, bottom - top + 1, ...parts.filter((part) => part === own || hasWords(part.text)));
  }
  return lines.map((line, at) => ({ ...line, at }));
}
