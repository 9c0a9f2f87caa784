/** What the import window shows: each sheet as it would be copied, and the pieces of text that it was read from. */
import { language, t } from "../core/i18n.ts";
import { typeIcon } from "../core/system.ts";
import { rulesetOf } from "../ui/ruleset.ts";
import type { Option } from "../ui/windows/parts.ts";
import { isActorSheet } from "./create.ts";
import { formFor, type GameForms } from "./games.ts";
import { MOST_WARNINGS, sayWarning } from "./importing.ts";
import { notesPathOf, type Form, type Sheet } from "./text/forms/form.ts";
import { postOf } from "./text/forms/write-sheet.ts";
import { paragraphsOf } from "./text/html.ts";
import { isChosen, placesOf, type Piece, type Place, type Role } from "./text/pieces.ts";
import type { Run } from "./text/posts/post.ts";
import type { Reading } from "./text/read-input.ts";
import type { WarningCode } from "./text/remarks.ts";

const MOST_ROWS = 300;
const LONGEST_TEXT = 600;
/** Doubts about a piece's role, which end when a person confirms it. */
const ROLE_DOUBTS: WarningCode[] = ["guessed", "hidden", "nameGuessed", "resultUnsure", "unplaced"];

/** Words on the right that came from pieces on the left. */
interface Shown {
  label?: string;
  text: string;
  /** The indices of its pieces, between spaces. */
  pieces: string;
  isUnsure: boolean;
}

interface SheetPreview {
  name: Shown;
  kind: string;
  game: string | undefined;
  img: string;
  blocks: { role: string; runs: Shown[]; isRow: boolean }[];
  notes: { heading: string; paragraphs: Shown[] }[];
  isCut: boolean;
}

interface PieceRow {
  text: string;
  role: Piece["role"];
  roles: Option<string>[];
  isUnsure: boolean;
  mayConfirm: boolean;
}

export interface Preview {
  previews: SheetPreview[];
  pieceRows: PieceRow[];
  areRowsCut: boolean;
  warnings: Shown[];
  moreWarnings: number;
}

/** The pieces of a reading, in the order of its text. */
export function placedPieces({ sheets, lines = [] }: Reading): [Piece, Place][] {
  return [...placesOf(sheets.flatMap(piecesOf), lines)];
}

function piecesOf({ pieces = [], items }: Sheet): Piece[] {
  return [...pieces, ...items.flatMap(piecesOf)];
}

export function previewOf(reading: Reading, games: GameForms[]): Preview {
  const { sheets, warnings } = reading;
  const all = placedPieces(reading).map(([piece]) => piece);
  const indices = new Map(all.slice(0, MOST_ROWS).map((piece, index) => [piece, index]));
  const doubted = (codes?: WarningCode[]): Set<Piece> =>
    new Set(warnings.flatMap(({ code, pieces = [] }) => (codes?.includes(code) === false ? [] : pieces)));
  const [unsure, guessed] = [doubted(), doubted(ROLE_DOUBTS)];
  const show = ({ label, text }: Run, pieces: Piece[]): Shown => ({
    label,
    text: cut(text),
    pieces: pieces.flatMap((piece) => indices.get(piece) ?? []).join(" "),
    isUnsure: pieces.some((piece) => unsure.has(piece)),
  });

  const roles = new Map(
    sheets.flatMap((sheet) => {
      const own = rolesOf(sheet, games);
      return piecesOf(sheet).map((piece) => [piece, own]);
    }),
  );
  const said = new Map<string, Piece[]>();
  for (const warning of warnings.slice(0, MOST_ROWS)) {
    const text = sayWarning(warning);
    said.set(text, [...(said.get(text) ?? []), ...(warning.pieces ?? [])]);
  }
  return {
    previews: sheets.flatMap((sheet) => sheetPreview(sheet, games, show) ?? []),
    pieceRows: [...indices.keys()].map((piece) => ({
      text: cut(piece.text),
      role: piece.role,
      roles: [
        ...new Set([...(isChosen(piece.role) ? [] : [piece.role]), ...(roles.get(piece) ?? []), piece.role]),
      ].map((value) => ({ value, label: t(`FAF.Transfer.Role.${value}`) })),
      isUnsure: unsure.has(piece),
      mayConfirm: guessed.has(piece) && isChosen(piece.role),
    })),
    areRowsCut: all.length > MOST_ROWS,
    warnings: [...said].slice(0, MOST_WARNINGS).map(([text, pieces]) => show({ text }, pieces)),
    moreWarnings: Math.max(0, said.size - MOST_WARNINGS) + Math.max(0, warnings.length - MOST_ROWS),
  };
}

/** A move on its own takes the roles of the list that moves are read in. */
function rolesOf({ type }: Sheet, games: GameForms[]): Role[] {
  const [form, gameForms] = formFor(type, games) ?? [];
  const listsOf = ({ sections }: Form): Form["sections"] => sections.filter(({ list }) => list);
  const own = form ? listsOf(form) : [];
  const around = gameForms?.forms.flatMap(listsOf).find(({ list }) => list?.form.type === type);
  const sections = own.length > 0 ? own : [around];
  const name: Role[] = own.length > 0 ? ["name"] : [];
  return [
    ...name,
    ...sections.flatMap((section) => section?.list?.roles ?? []),
    "notes",
    "gmNotes",
    "nothing",
  ];
}

function sheetPreview(
  sheet: Sheet,
  games: GameForms[],
  show: (run: Run, pieces: Piece[]) => Shown,
): SheetPreview | undefined {
  const [form, gameForms] = formFor(sheet.type, games) ?? [];
  if (!form) return undefined;
  const notesPath = notesPathOf(form);
  const { [notesPath]: notes = "", ...values } = gameForms?.asPlayed?.(sheet) ?? sheet.values;
  const [, , ...post] = postOf({ ...sheet, values }, form, language());
  const items = form.sections.flatMap(({ list }) =>
    sheet.items.filter(({ type }) => type === list?.form.type),
  );

  let owner = sheet;
  const blocks = post.slice(0, MOST_ROWS).map(({ role, runs }) => {
    if (role === "heading" || role === "item") owner = (role === "item" && items.shift()) || sheet;
    const paths = { item: ["name"], quote: ["description", "gmNotes"] }[role as string] ?? ["roll"];
    const shown = runs.map((run) =>
      show(run, role === "heading" ? [] : sourcesOf(run, owner, run.path ? [run.path] : paths)),
    );
    return { role, runs: shown, isRow: runs.length > 1 };
  });

  const isActor = isActorSheet(sheet);
  const open = paragraphsOf(notes as string, { keepSecret: () => false });
  const whole = paragraphsOf(notes as string);
  const noted = (heading: string, texts: string[]): SheetPreview["notes"] => {
    const paragraphs = texts
      .slice(0, MOST_ROWS)
      .map((text) => show({ text }, sourcesOf({ text }, sheet, [notesPath], true)));
    return texts.length > 0 ? [{ heading: t(heading), paragraphs }] : [];
  };
  return {
    name: show({ text: sheet.name }, sourcesOf({ text: sheet.name }, sheet, ["name"])),
    kind: t(isActor ? `TYPES.Actor.${sheet.type}` : `TYPES.Item.${sheet.type}`),
    game: rulesetOf(sheet)?.id,
    img: typeIcon(sheet.type),
    blocks,
    notes: [
      ...noted(isActor ? "FAF.Transfer.Import.toNotes" : "FAF.Transfer.Import.toDescription", open),
      ...noted("FAF.Transfer.Import.toSecrets", whole.slice(open.length)),
    ],
    isCut: Math.max(post.length, whole.length) > MOST_ROWS,
  };
}

/** The pieces that gave a field. Where it has a line for each entry, those whose words are in this line. */
function sourcesOf({ text, path }: Run, { pieces = [] }: Sheet, paths: string[], isProse = false): Piece[] {
  const given = pieces.filter((piece) => piece.paths?.some((each) => paths.includes(each)));
  const words = text.toLowerCase();
  const own = given.filter((piece) => {
    const source = piece.text.toLowerCase().replace(/[ ,;.]$/, "");
    return words.includes(source) || source.endsWith(words);
  });
  if (isProse || (own.length > 0 && (!path || path.endsWith("options")))) return own;
  const whole = pieces.filter(({ paths: some, role }) => !some && role !== "heading" && role !== "nothing");
  return given.length > 0 ? given : whole;
}

function cut(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
