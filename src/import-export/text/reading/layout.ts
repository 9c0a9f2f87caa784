/** What the layout of a text says: which line is the name, where a list ends, and where the next character starts. */
import { Lexicon, tokensOf, type Term } from "../../../lib/words.ts";
import { FieldLines, splitLabel, type List, type Section } from "../forms/form.ts";
import type { Line } from "../pieces.ts";
import { bare, trimEnd } from "../tidy.ts";
import { isListed, standsOut } from "./lines.ts";
import { secretLabelOf } from "./secrets.ts";
import type { Statement } from "./statements.ts";
import { NAME } from "./topics.ts";

export interface OpenSection {
  section: Section;
  heading: Line;
  /** Its first line without a label. */
  first?: Line;
  /** It has no heading, and was opened by the label of an entry. */
  implied?: boolean;
}

const LONGEST_NAME = 120;
/** Greetings, the titles of posts and the heads of tables. They say nothing about the character. */
const CHATTER =
  /^(?:анкет|заявк|привет|здравствуй|hello|hi\b|application|fate\b|мафия|mafia\b)|^(?:подход|approach|stat|характеристика)\p{L}{0,2} \| \P{N}+$/iu;
const ORNAMENTS = " =~*#>_-—–═─━|·•★☆✦";

/** A detail of the entry above, such as "Подход: Хитрый", or a bulleted part of its wording. */
export function belongsToEntry({ text, marker }: Line, { form, recognises }: List): boolean {
  const isChoice = marker === "bullet" ? !splitLabel(text)[0] : /^[+\p{Pd}−]\d \p{Ll}/u.test(text);
  return (recognises !== undefined && isChoice) || new FieldLines().take(text, form.fields);
}

export function endsList(line: Line, { section, heading, first, implied }: OpenSection): boolean {
  if (!section.list || line.marker === "rest") return false;
  if (implied) return !isListed(line) || standsOut(line);
  // A line that is set like the list's heading, and unlike its entries, is the next heading.
  const style = styleOf(heading);
  if (first && style !== "none" && styleOf(line) === style && styleOf(first) !== style) return true;
  if (first && /^heading/.test(style) && /^heading/.test(line.marker) && line.marker < style) return true;
  if (section.list.recognises || !first) return false;
  return (
    hasOwnLabel(line, first) ||
    (line.marker === "none" && (isListed(first) || (first.marker === "inline" && line.gap)))
  );
}

/** A label in a secret is part of it, unless it is set apart. */
export function endsSecret(
  line: Line,
  { topic, ratings, text }: Partial<Statement>,
  { heading, first }: OpenSection,
): boolean {
  const isSubheading =
    [line, heading].every(({ marker }) => marker.startsWith("heading")) && line.marker > heading.marker;
  if ((!topic && !ratings) || isSubheading) return false;
  if (first?.marker === "inline") return true;
  if (topic?.kind !== "aside") return line.gap || (topic !== undefined && !text && first !== undefined);
  return !text && styleOf(line) === styleOf(heading) && (line.gap || styleOf(line) !== "none");
}

/** Whether the secret may have ended above this line, with its own paragraph. */
export function mayFollowSecret(line: Line, first: Line | undefined): boolean {
  if (/^(?:имя|name):/i.test(line.text)) return true;
  return first?.marker === "inline" && (line.gap || /^[^:.,]{1,30}:/.test(line.text));
}

/** "Страхи: боится воды", under entries that are not written that way. */
export function hasOwnLabel(line: Line, first: Line): boolean {
  const isUnlike = isListed(first) || !first.text.slice(0, 80).includes(":");
  return line.marker === "none" && /^[^:.,]{1,30}:/.test(line.text) && isUnlike;
}

function styleOf({ marker, lead }: Line): string {
  return lead && !marker.startsWith("heading") ? `${marker} bold` : marker;
}

export function isChatter({ text }: Line): boolean {
  return text.length <= LONGEST_NAME && CHATTER.test(nameIn(text));
}

/** The lines that may be the name, the likeliest first. With `isFirst`, the name is expected above the others. */
export function namesAmong(head: readonly Line[], isFirst = false): Line[] {
  const candidates = head.filter(
    (line) => line.text.length <= LONGEST_NAME && !isChatter(line) && !/:|^www\./.test(line.text),
  );
  const proper = candidates.filter(({ text }) => isCapitalised(text));
  const likely = proper.length > 0 && !isFirst ? proper : candidates;
  const marked = likely.filter((line) => standsOut(line) || !/\p{Ll}/u.test(line.text));
  if (!isFirst) return [...new Set([...marked, ...likely.toReversed()])];
  return marked.length > 0 ? marked.slice(0, 1) : likely.slice(0, 1);
}

export function nameIn(text: string): string {
  let start = 0;
  while (start < text.length && ORNAMENTS.includes(text.charAt(start))) start++;
  const ending = text.includes("<") ? ORNAMENTS.replace(">", "") : ORNAMENTS;
  return bare(trimEnd(text.slice(start), ending));
}

/** Particles, as in "Тони де Лука", are too short to count. */
function isCapitalised(text: string): boolean {
  return (text.match(/\p{L}{4,}/gu) ?? []).every((word) => /^\p{Lu}/u.test(word));
}

/** What a sheet has only once. Ratings are also named in stunts and moves, and so say less than labels. */
export interface Landmarks {
  labels: Term[];
  ratings: Term[];
}

const LONGEST_ROW = 600;
/** How far above its first label a sheet's name is looked for. */
const REACH = 8;

/** Cuts a text where the landmarks start over. */
export function splitSheets(lines: readonly Line[], landmarks: readonly Landmarks[]): Line[][] {
  const labels = [NAME, ...landmarks.flatMap((each) => each.labels)];
  const terms = [...labels, ...landmarks.flatMap(({ ratings }) => ratings)];
  const lexicon = new Lexicon(terms.map((term) => [term, term]));
  // What stands under a heading for the GM starts no sheet.
  let isUnderSecret = false;
  const found = lines.map((line) => {
    const label = secretLabelOf(line);
    isUnderSecret = label === line.text || (isUnderSecret && !line.gap);
    return label !== undefined || isUnderSecret ? [] : landmarksIn(line, lexicon);
  });
  const starts = [0];
  let seen = new Set<Term>();
  let again: { from: number; terms: Set<Term> } | undefined;

  for (const [index, here] of found.entries()) {
    for (const term of here) {
      // A sheet does not open with one rating and go on with labels: that rating was given twice.
      const isStray =
        again && labels.includes(term) && ![...again.terms].some((each) => labels.includes(each));
      if (seen.has(term) && (!again || isStray || again.terms.has(term)))
        again = { from: index, terms: new Set() };
      if (seen.has(term)) again?.terms.add(term);
      seen.add(term);
    }
    const repeats = [...(again?.terms ?? [])];
    // A second name after the ratings starts a sheet, even one of the other game.
    const isNamedAnew =
      repeats.includes(NAME) &&
      here.some((term) => term !== NAME) &&
      found.slice(starts.at(-1), again?.from).some((each) => each.some((term) => !labels.includes(term)));
    if (
      !again ||
      repeats.length + (isNamedAnew ? 1 : 0) < (repeats.some((term) => labels.includes(term)) ? 2 : 4)
    )
      continue;
    const top = topOfSheet(lines, found, again.from, starts.at(-1) ?? 0);
    if (top > (starts.at(-1) ?? 0)) starts.push(top);
    seen = new Set(found.slice(top, index + 1).flat());
    again = undefined;
  }
  return starts.map((start, index) => lines.slice(start, starts[index + 1]));
}

function landmarksIn({ text, role }: Line, lexicon: Lexicon<Term>): Term[] {
  if (role) return role === "name" ? [NAME] : [];
  const tokens = tokensOf(text.slice(0, LONGEST_ROW));
  const terms: Term[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const name = lexicon.at(tokens, index);
    if (!name) continue;
    const [before, after] = [tokens[index - 1], tokens[name.next]];
    const isLabel = after ? after.kind === "number" || ":=+-(|".includes(after.text) : index === 0;
    const isInRow = /^(?:\w+ \()?[+−-]?\d(?!\d)/.test(text) && !/\p{Ll}{3} \p{Ll}{3}/u.test(text);
    if (isInRow || (isLabel && before?.kind !== "word" && before?.text !== "+")) terms.push(name.value);
    index = name.next - 1;
  }
  return terms;
}

/** The name above the first landmark that was repeated, with any title above that. */
function topOfSheet(lines: readonly Line[], found: Term[][], from: number, floor: number): number {
  let top = from;
  if (!found[from]?.includes(NAME)) {
    let reach = from;
    while (reach > Math.max(floor + 1, from - REACH) && !found[reach - 1]?.some((term) => term !== NAME))
      reach--;
    const above = lines.slice(reach, from);
    const labelled = above.find((_, index) => found[reach + index]?.includes(NAME));
    const names = namesAmong(
      above.filter((line) => !isListed(line) && !isHeading(line) && !/[.!]$/.test(line.text)),
    );
    const name = labelled ?? names.find(standsOut) ?? names.find(({ gap }) => gap) ?? names[0];
    if (name) top = lines.indexOf(name, reach);
  }
  const title = lines[top - 1];
  return title && top - 1 > floor && isChatter(title) ? top - 1 : top;
}

function isHeading({ text }: Line): boolean {
  return /^(?:aspects|approaches|stats|stunts|moves|аспекты|подходы|характеристики|трюки|ходы)$/i.test(
    nameIn(text),
  );
}
