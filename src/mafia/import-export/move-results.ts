/** Cuts a move's wording into its opening, its results and their lists, and says which cuts are not sure. */
import type { Entry } from "../../import-export/text/forms/form.ts";
import { pieceOf, type Piece } from "../../import-export/text/pieces.ts";
import { isListed } from "../../import-export/text/reading/lines.ts";
import { afterSeparator, hasWords, trimEnd } from "../../import-export/text/tidy.ts";
import { wordPattern } from "../../lib/words.ts";
import type { Band } from "../rules/terms.ts";
import { pickIn } from "./move-wording.ts";

/** `good` is "on a success", which means 10+ in some games and 7+ in others. `other` is the likes of "12+". */
type Label = Band | "hit" | "good" | "low" | "other";

const DASH = "[\\p{Pd}−]";
const ON =
  "(?:на|при|если(?: выпало| выпадет| выпадает| результат)?|выпало|on|with|if you (?:roll|get))" +
  "(?: an?)?(?: результате?| броске| (?:roll|result) of)? ";
const MORE =
  "(?: ?\\+(?! ?\\d{1,2}(?!\\d| \\p{L}))| (?:и|или) (?:выше|больше|более)| or (?:more|higher|better|above|over))";
const LESS = `(?: ?${DASH}(?!\\d|\\p{L}{2}| ?\\d{1,2}(?! \\p{L}))| (?:и|или) (?:ниже|меньше|менее)| or (?:less|lower|under|below|worse))`;
const TO = ` ?(?:${DASH}|\\.\\.\\.?|…|to|до) ?`;
const NUMBERS: [Label, string][] = [
  ["success", `10${MORE}|(?:≥|>=) ?10|10${TO}1[12]`],
  ["partial", `(?:от )?7${TO}9|7, 8,? (?:или|or) 9`],
  [
    "miss",
    `6${LESS}|[0-2]${TO}6|(?:≤|<=?) ?6|(?:< ?|(?:меньше|ниже|less than|below|under) )7|${DASH}6(?= ?:)`,
  ],
  ["hit", `7${MORE}`],
  ["low", `9${LESS}`],
  ["other", `1[1-3]${MORE}`],
];
/** Each result as the words that lead into a sentence, and as a heading, which needs a colon or a dash. */
const WORDS: [Label, string, string][] = [
  [
    "partial",
    "(?:при|на|в случае) (?:частичн|неполн|слаб)~ (?:успех|попадани)~|при успехе с ~|on an? (?:partial|mixed|weak)(?: success| hit)?",
    "(?:частичный|неполный|слабый) успех|успех с ~|частично|(?:partial|mixed|weak)(?: success| hit)?",
  ],
  [
    "success",
    "(?:при|на|в случае) (?:полн|сильн|чист)~ (?:успех|попадани)~|on a (?:full|strong|complete) (?:success|hit)",
    "полный успех|(?:full|strong|complete) (?:success|hit)",
  ],
  [
    "miss",
    "(?:при|на|в случае) (?:полн~ )?(?:провал|неудач|промах)~|если (?:ты )?(?:провали(?:шь|л|ла)(?:ся|сь)?(?: бросок)?|бросок провален|провал)(?= ?[,:—–])|" +
      "on (?:an? )?(?:miss|failure|fail)|if you (?:miss|fail)(?: the roll)?(?= ?[,:])",
    "провал|неудача|промах|miss|failure|fail",
  ],
  ["hit", "on (?:a|any) hit|при (?:попадании|любом успехе)", "hit|попадание"],
  [
    "good",
    "(?:при|на|в случае) (?:успех|удач)~|on (?:an? )?success|if you succeed(?= ?[,:])",
    "успех|success",
  ],
];
const GLOSS = "(?: ?\\((?:[\\d+\\p{Pd}− ]{2,7}|\\p{L}{3,12}(?: \\p{L}{3,12})?)\\)(?= ?[:,\\p{Pd}]))?";
const LABELS: [Label, string][] = [
  ...NUMBERS.map(([label, words]): [Label, string] => [label, `(?:${ON})?(?:${words})(?!\\d)`]),
  ...WORDS.map(([label, phrase, heading]): [Label, string] => [
    label,
    `(?:${phrase})(?!\\p{L})|(?<!\\p{L} )(?:${heading})(?=${GLOSS}(?: ?:| ${DASH} | \\||$))`.replaceAll(
      "~",
      "\\p{L}{0,16}",
    ),
  ]),
  ["other", `(?:on an?|при|на) \\d{1,2}(?: ?\\+|${TO}\\d{1,2})(?= ?[,:])`],
];
const LABEL = new RegExp(
  `(?<![\\p{L}\\d]|[dдк] |\\d${DASH})(?:${LABELS.map(([, words]) => `(${words})`).join("|")})${GLOSS}`,
  "giu",
);
const BANDS_OF: Record<Label, Band[]> = {
  success: ["success"],
  partial: ["partial"],
  miss: ["miss"],
  hit: ["success", "partial"],
  good: ["success"],
  low: ["partial", "miss"],
  other: [],
};
const CLAUSE_START = /(?:^|[^\p{L}\d ] ?|(?<!\p{L})(?:and|but|or|а|но|и|или) )$/iu;
const ONLY_JOINS = /^(?:и|или|and|or|\/)$/i;
/** Words that may name a result in a way that is not known here. */
const RESULT_WORDS = wordPattern(
  "^(?:при (?!этом)~|в случае|on an?|если бросок|if (?:the roll|you roll))|" +
    "провал~|неудач~|успех~|промах~|не (?:вышло|повезло|получилось)|в (?:любом|противном|худшем|лучшем) случае|иначе|" +
    "miss(?:es)?|fail~|succe~|a hit|either way|in (?:any|either) case|regardless|otherwise|at (?:worst|best)|" +
    `\\d{1,2} ?\\+|\\d${DASH}\\d{1,2}|(?:на|при|on an?) \\d{1,2}`,
);
/** One result given in terms of another. */
const AS_ANOTHER = wordPattern("(?:as|like|как)(?: on an?| на| при)? (?:10|7|above|выше)|то же|the same");
const SENTENCE_END = /(?<=[\p{L}\d)»"][.!?…]) (?=[\p{Lu}«"])/u;
const TRAILING = " ,;|•✴✶★*\uFE0F(—–-";

export interface Part {
  text: string;
  piece: Piece;
  entry: Entry;
  /** It certainly belongs where it is. */
  isSure: boolean;
}

export interface Passage {
  label: Label;
  bands: Band[];
  parts: Part[];
  /** The list that follows it. */
  list: Part[];
}

export interface Body {
  /** What stands before the first result. */
  opening: Passage;
  passages: Passage[];
  /** What follows the results, or is told to be description. */
  remarks: Part[];
}

interface Mark {
  label: Label;
  start: number;
  end: number;
  isSure: boolean;
}

/** A number in the middle of a clause, as in "when you get a 10+", names no result. */
function marksIn(text: string): Mark[] {
  const marks: Mark[] = [];
  for (let match = LABEL.exec(text); match; match = LABEL.exec(text)) {
    const { 0: whole, index: start } = match;
    const end = start + whole.length;
    const [label = "other"] = LABELS.find((_, group) => match[group + 1] !== undefined) ?? [];
    const isSetOff = /^ ?:/.test(text.slice(end, end + 2)) || /^\p{Lu}/u.test(whole);
    const isSure = isSetOff || CLAUSE_START.test(text.slice(Math.max(0, start - 6), start));
    if (isSure || /^\p{L}/u.test(whole)) marks.push({ label, start, end, isSure });
  }
  return marks;
}

export function labelsIn(text: string): Label[] {
  return marksIn(text).flatMap(({ label, isSure }) => (isSure ? label : []));
}

export function opensWithResult(text: string): boolean {
  const [first] = marksIn(text.slice(0, 80));
  return first !== undefined && !hasWords(text.slice(0, first.start));
}

export function bodyOf(entries: Entry[]): Body {
  const opening: Passage = { label: "other", bands: [], parts: [], list: [] };
  const body: Body = { opening, passages: [], remarks: [] };
  const marks = entries.map(({ text }) => marksIn(text));
  // With no sure label, "take +1 on a miss" is only words.
  const hasResults = marks.flat().some(({ isSure }) => isSure);
  const lastLabelled = marks.findLastIndex((each) => each.length > 0);

  for (const [index, entry] of entries.entries()) {
    const own = hasResults ? (marks[index] ?? []) : [];
    if (entry.role && entry.role !== "move") {
      takeAsTold(body, entry, own[0]);
      continue;
    }
    const before = trimEnd(entry.text.slice(0, own[0]?.start), own[0] ? TRAILING : "");
    if (hasWords(before)) takeUnlabelled(body, entry, before, index <= lastLabelled);
    for (const [place, mark] of own.entries()) {
      const next = own[place + 1];
      const source = trimEnd(entry.text.slice(mark.start, next?.start), next ? TRAILING : "");
      takeLabelled(body, entry, source, mark);
    }
  }
  settleSuccess(body.passages);
  return body;
}

function partOf(entry: Entry, source: string, isSure: boolean, skipped = 0): Part {
  const text = afterSeparator(source.slice(skipped).replace(/^\)/, ""));
  return { text: skipped ? text : source, piece: pieceOf({ ...entry, text: source }, "more"), entry, isSure };
}

function takeAsTold({ opening, passages, remarks }: Body, entry: Entry, mark: Mark | undefined): void {
  const { role = "remark", text } = entry;
  const isResult = role in BANDS_OF;
  const part = partOf(entry, text, true, isResult && mark?.start === 0 ? mark.end : 0);
  if (isResult)
    passages.push({ label: role as Label, bands: BANDS_OF[role as Label], parts: [part], list: [] });
  else if (role === "option") (passages.at(-1) ?? opening).list.push(part);
  else (role === "trigger" ? opening.parts : remarks).push(part);
}

function takeLabelled({ passages }: Body, entry: Entry, source: string, mark: Mark): void {
  const { label } = mark;
  // A result that comes twice is a sign of two moves run together.
  const isSure =
    mark.isSure && !passages.some((other) => other.label === label && !other.parts[0]?.entry.role);
  const length = mark.end - mark.start;
  const [first = "", ...others] = source.slice(length).split(SENTENCE_END);
  const passage: Passage = {
    label,
    bands: BANDS_OF[label],
    parts: [partOf(entry, source.slice(0, length) + first, isSure && !AS_ANOTHER.test(first), length)],
    list: [],
  };
  // "On a 10+ or 7–9, …"
  const last = passages.at(-1);
  const [joint] = last?.parts.length === 1 && last.parts[0]?.entry === entry ? last.parts : [];
  if (last && joint && (ONLY_JOINS.test(joint.text) || !joint.text)) {
    passage.bands = [...new Set([...last.bands, ...passage.bands])];
    passage.parts.unshift({ ...joint, text: "" });
    passage.label = "hit";
    passages.pop();
  }
  passages.push(passage);
  addSentences(passage, entry, others, isSure);
}

function addSentences({ parts }: Passage, entry: Entry, sentences: string[], areSure: boolean): void {
  let isSure = areSure;
  for (const sentence of sentences) {
    isSure &&= !RESULT_WORDS.test(sentence.slice(0, 40));
    parts.push(partOf(entry, sentence, isSure));
  }
}

/** `isAmongResults`: a result is labelled further down, so this line is not what follows the move. */
function takeUnlabelled(body: Body, entry: Entry, text: string, isAmongResults: boolean): void {
  const current = body.passages.at(-1) ?? body.opening;
  const { parts, list } = current;
  const lead = parts.at(-1)?.text ?? "";
  const isPlainList =
    lead.endsWith(":") && pickIn(lead) !== undefined && !list.some((item) => isListed(item.entry));
  const isChoice =
    isListed(entry) ||
    /^[+\p{Pd}−]\d/u.test(text) ||
    (entry.marker === "none" &&
      (isPlainList ? !entry.gap || !list.length || list[0]?.entry.gap : text.endsWith("?")));
  if (isChoice && parts.length > 0 && (lead || isListed(entry)))
    return void list.push(partOf(entry, text, true));

  const sentences = text.split(SENTENCE_END);
  if (current === body.opening) {
    const isSure = !entry.gap || parts.length === 0 || isAmongResults;
    return void parts.push(...sentences.map((sentence) => partOf(entry, sentence, isSure)));
  }
  const follows = !lead || entry.marker === "rest" || text.endsWith(":");
  // A word and a colon may as well be the heading of something else.
  const isHeading = /^\p{Lu}\p{L}+:$/u.test(text) && Boolean(lead) && !pickIn(text);
  if (follows || (list.length === 0 && (isAmongResults || !entry.gap)))
    return addSentences(
      current,
      entry,
      sentences,
      ((follows && !isHeading) || isAmongResults) && (parts.at(-1)?.isSure ?? true),
    );
  body.remarks.push(partOf(entry, text, false));
}

/** Beside a 10+ of its own, or with no 7–9 at all, "on a success" is 7 or more. */
function settleSuccess(passages: Passage[]): void {
  const partial = passages.find(({ label }) => label === "partial");
  const { text = "", piece } = partial?.parts[0] ?? {};
  const addsToIt = /^(?:ты |you )?(?:также|ещё|еще|но|also|but|however)(?!\p{L})/iu.test(text);
  for (const passage of passages.filter(({ label }) => label === "good")) {
    const opening = passage.parts[0]?.piece.text.slice(0, 20) ?? "";
    const isHeading = /^(?:успех|success)/i.test(opening);
    if (/10 ?\+/.test(opening)) continue;
    if (!partial || addsToIt || passages.some(({ label }) => label === "success"))
      passage.bands = BANDS_OF.hit;
    else if (!isHeading && /\d/.test(piece?.text.slice(0, 12) ?? ""))
      for (const part of passage.parts) part.isSure = false;
  }
}
