/** What has been found in a text, and how sure each finding is. */
import {
  notesPathOf,
  sheet,
  type Entry,
  type Field,
  type Form,
  type ListContext,
  type Section,
  type Sheet,
} from "../forms/form.ts";
import { htmlOf } from "../html.ts";
import { partOf, pieceOf, type Line, type Piece } from "../pieces.ts";
import { collectWarnings, LIMITS, type Warn, type Warning } from "../remarks.ts";
import { hasWords } from "../tidy.ts";
import { Answers, append } from "./answers.ts";
import { isChatter, nameIn, namesAmong } from "./layout.ts";
import type { Rating } from "./ratings.ts";
import { THE_REST } from "./topics.ts";

export interface Filled {
  /** Its name is blank if none was found. */
  sheet: Sheet;
  warnings: Warning[];
  /** How many different things of this form the text gave. */
  evidence: number;
  /** Its name came after a label, and was not picked from the lines at the top. */
  isNameLabelled: boolean;
}

/** A line on its way to the notes. One that is not sure may have been meant as something else. */
type Leftover = Line & { isSure: boolean };

export class Findings {
  readonly #form: Form;
  readonly #warnings: Warning[] = [];
  readonly #warn = collectWarnings(this.#warnings).warn;
  readonly #answers = new Answers();
  readonly #pieces: Piece[] = [];
  readonly #entries = new Map<Section, Entry[]>();
  readonly #secrets: string[] = [];
  /** "told" is by a correction. */
  readonly #names: { told?: Line; given?: Line; inTitle?: Line } = {};
  #leftovers: Leftover[] = [];
  /** The leftovers above the first label, one of which may be the name. */
  #head: Leftover[] | undefined;
  #rest: { rating: Rating; piece: Piece } | undefined;

  constructor(form: Form) {
    this.#form = form;
  }

  get hasBody(): boolean {
    return this.#head !== undefined;
  }

  startBody(): void {
    this.#head ??= [...this.#leftovers];
  }

  note(line: Line, role: Piece["role"], ...paths: string[]): Piece {
    const piece = pieceOf(line, role, ...paths);
    this.#pieces.push(piece);
    return piece;
  }

  addEntry(section: Section, entry: Entry): void {
    append(this.#entries, section, entry);
  }

  leave(line: Line, { isSure = false } = {}): void {
    this.#leftovers.push({ ...line, isSure: isSure || isChatter(line) });
  }

  leaveUnread(line: Line): void {
    this.#warn("unreadValue", { text: line.text }, this.#toNotes(line));
  }

  /** `text` is the line without a label that marked it. */
  keepSecret(line: Line, text = line.text): void {
    const piece = this.note(line, "gmNotes", this.#secretPath ?? notesPathOf(this.#form));
    this.#secrets.push(...(text ? [shown({ ...line, text })] : []), ...(line.links ?? []));
    const isFirstHidden =
      line.isHidden && text === line.text && !this.#warnings.some(({ code }) => code === "hidden");
    if (isFirstHidden) this.#warn("hidden", { text }, piece);
  }

  /** Nothing but its words says that this line is no longer for the GM. */
  doubtSecretEnd({ text }: Line): void {
    this.#warn("secretEnd", { text });
  }

  name(slot: "told" | "given" | "inTitle", line: Line, source = line.text): void {
    const earlier = this.#names[slot];
    if (!earlier) this.#names[slot] = line;
    else if (nameIn(earlier.text) === nameIn(line.text)) this.note(line, "name", "name");
    else this.#warn("repeated", { text: source }, this.#toNotes(line, source));
  }

  give(field: Field, text: string, line: Line, source: string): void {
    const piece = this.note(line, "field", field.path);
    if (!this.#answers.give(field, text, source, this.#about(piece))) this.#alsoToNotes(piece, line, source);
    else if (field.codec.saysMore?.(text)) this.#alsoToNotes(piece, line, source);
  }

  /** `remark` is what follows the numbers on their line. */
  rate(ratings: Rating[], remark: string, line: Line): void {
    const own = ratings.filter(({ field }) => field !== THE_REST);
    const piece = this.note(line, "field", ...own.map(({ field }) => field.path));
    const rest = ratings.find(({ field }) => field === THE_REST);
    if (rest) this.#rest ??= { rating: rest, piece };
    const allUsed = own.map((rating) => this.#answers.rate(rating, this.#about(piece))).every(Boolean);
    const remarkPath = ratings.length === 1 && allUsed ? ratings[0]?.field.remarkPath : undefined;
    if (remarkPath && hasWords(remark)) {
      this.#answers.values[remarkPath] ??= remark.replace(/^\(([^()]*)\)\.?$/, "$1");
      piece.paths?.push(remarkPath);
    } else if (!allUsed || hasWords(remark)) this.#alsoToNotes(piece, line);
    const isStray = ratings.length > 1 && hasWords(remark);
    if (isStray || (/\d/.test(remark) && !/^\(\P{L}*\)/u.test(remark)))
      this.#warn("unreadValue", { text: remark }, piece);
  }

  finish(links: string[]): Filled {
    this.#rateTheRest();
    const name = this.#settleName();
    const items = this.#readLists();
    const kinds = new Set(items.map(({ type, values }) => `${type} ${String(values.kind)}`));
    const evidence = Object.keys(this.#answers.values).length + kinds.size;

    const notes = notesPathOf(this.#form);
    const open = new Set(links.filter((link) => !this.#secrets.includes(link)));
    for (const text of [...this.#settleLeftovers(), ...open]) this.#answers.write(notes, text);
    const values = this.#answers.finish();
    const path = this.#secretPath;
    if (path && this.#secrets.length > 0) values[path] = htmlOf(this.#secrets);
    else if (this.#secrets.length > 0)
      values[notes] =
        `${(values[notes] as string | undefined) ?? ""}${htmlOf(this.#secrets, { secret: true })}`;
    return {
      sheet: { ...sheet(this.#form.type, name, values, items), pieces: this.#pieces },
      warnings: this.#warnings,
      evidence,
      isNameLabelled: Boolean(this.#names.given ?? this.#names.inTitle),
    };
  }

  /** A form with no notes for the GM has a secret block in its notes. */
  get #secretPath(): string | undefined {
    return this.#form.sections.find(({ secret }) => secret)?.prose;
  }

  #about(piece: Piece): Warn {
    return (code, data) => this.#warn(code, data, piece);
  }

  #toNotes(line: Line, text = line.text): Piece {
    const piece = this.note(line, "notes");
    this.#alsoToNotes(piece, line, text);
    return piece;
  }

  #alsoToNotes(piece: Piece, line: Line, text = line.text): void {
    (piece.paths ??= []).push(notesPathOf(this.#form));
    this.#leftovers.push({ ...partOf(line, text), isSure: true, role: "nothing" });
  }

  #rateTheRest(): void {
    if (!this.#rest) return;
    const { rating, piece } = this.#rest;
    for (const field of this.#form.sections.flatMap(({ fields = [] }) => fields)) {
      if (!field.codec.range || field.path in this.#answers.values) continue;
      this.#answers.rate({ ...rating, field }, this.#about(piece));
      (piece.paths ??= []).push(field.path);
    }
  }

  #settleName(): string {
    const { underName, prose } = this.#form;
    const head = (this.#head ?? []).filter(({ role }) => !role);
    const { told, given, inTitle } = this.#names;
    const [named, ...others] = [told, given, inTitle].filter((line) => line !== undefined);
    const [guess, rival] = named ? [] : namesAmong(head, Boolean(underName));
    const line = named ?? guess;
    for (const other of others) this.#toNotes(other);
    if (!line) return "";

    const name = nameIn(line.text);
    const piece = this.note(line, "name", "name");
    const isOdd = name.split(" ").length > 5 || /[;,]|^(?:имя|name)$/i.test(name);
    if (guess ? (rival ?? isOdd) : !told && /, \d/.test(name)) this.#warn("nameGuessed", { name }, piece);
    const below = head.filter(({ at }) => at > line.at);
    const listed = underName ? below.filter(({ text }) => !/[:.]/.test(text)) : [];
    for (const each of listed)
      if (underName) this.addEntry(underName, { ...each, marker: "inline", isGuess: true });
    this.#leftovers = this.#leftovers.filter((each) => each !== guess && !listed.includes(each));
    // The sentences under the name of a playbook describe it.
    for (let [index, next] = [0, line.at + 1]; prose && index < this.#leftovers.length; index++) {
      const each = this.#leftovers[index];
      if (each?.at === next && /[.!?…]$/.test(each.text)) [each.isSure, next] = [true, next + 1];
    }
    return name;
  }

  #readLists(): Sheet[] {
    const items: Sheet[] = [];
    const spill: ListContext["spill"] = (rest, entry) => {
      const warning: Warning =
        entry === undefined
          ? { code: "tooMany", data: { most: LIMITS.entries } }
          : { code: "cutShort", data: { text: entry, most: LIMITS.wording } };
      // It goes first, or the warnings about so many entries would bury it.
      if (JSON.stringify(this.#warnings[0]) !== JSON.stringify(warning)) this.#warnings.unshift(warning);
      for (const line of rest) this.leave(line, { isSure: true });
    };
    for (const [{ list }, entries] of this.#entries) {
      const ordered = entries.toSorted((first, second) => first.at - second.at);
      const read = list?.read(ordered, {
        warn: this.#warn,
        leave: (line) => this.leave(line, { isSure: line.marker === "caption" }),
        skip: (line) => void this.note(line, "heading"),
        room: LIMITS.entries - items.length,
        spill,
      });
      const guesses = new Set(entries.flatMap(({ at, isGuess }) => (isGuess ? at : [])));
      for (const item of read ?? []) {
        const [piece] = item.pieces ?? [];
        if (list && piece && guesses.has(piece.at))
          this.#warn("guessed", { text: piece.text, kind: [list.form.term] }, piece);
        items.push(item);
      }
    }
    return items;
  }

  /** The paragraphs of the notes. Lines in a row that were not understood share a warning. */
  #settleLeftovers(): string[] {
    const lines = this.#leftovers.toSorted((first, second) => first.at - second.at);
    let run: { pieces: Piece[]; at: number } | undefined;
    for (const line of lines) {
      if (line.role === "nothing") continue;
      const piece = this.note(line, "notes", notesPathOf(this.#form));
      if (line.isSure) continue;
      if (!run || line.at > run.at + 1 || line.gap) {
        run = { pieces: [], at: line.at };
        this.#warnings.push({ code: "unplaced", data: { text: line.text }, pieces: run.pieces });
      }
      run.pieces.push(piece);
      run.at = line.at;
    }
    return lines.map(shown);
  }
}

function shown({ text, marker }: Line): string {
  return marker === "bullet" ? `• ${text}` : text;
}
