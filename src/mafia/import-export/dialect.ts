import { MOST_ITEMS } from "../../import-export/text/forms/form.ts";
import { htmlOf } from "../../import-export/text/html.ts";
import type { Dialect, Reading } from "../../import-export/text/read-input.ts";
import { fillForm, type Filled } from "../../import-export/text/reading/fill-form.ts";
import { plainLine, type Page } from "../../import-export/text/reading/lines.ts";
import { collectWarnings } from "../../import-export/text/remarks.ts";
import { CHARACTER, CREW, NPC, STAT_FIELDS } from "./actor-forms.ts";
import { CONTACT, MOVE, WEAPON } from "./item-forms.ts";
import { firstBandAt } from "./move-outcomes.ts";
import { ROLL } from "./move-wording.ts";
import { PLAYBOOK } from "./playbook-forms.ts";
import { hasMoveWords, readMoves } from "./read-moves.ts";
import { MOVES_HEADING } from "./terms.ts";

type Found = (Reading & { evidence: number }) | null;
/** `either` is a playbook if it has a field that only playbooks have, and otherwise a character. */
type Kind = "character" | "playbook" | "either" | "moves";

export const mafiaDialect: Dialect = {
  forms: [CHARACTER, NPC, CREW, PLAYBOOK, MOVE, WEAPON, CONTACT],
  readPage(given) {
    const page = withMovesHeading(given);
    const character = fillForm(CHARACTER, page);
    const kind = kindOf(character);
    if (kind === "moves") return movesIn(given);
    if (kind !== "character") {
      const playbook = playbookIn(page);
      const { values } = playbook.sheet;
      if (kind === "playbook" || "contacts" in values || "respect" in values) return found(playbook);
    }
    const missing = STAT_FIELDS.filter(({ path }) => !(path in character.sheet.values)).map(
      ({ term }) => term,
    );
    if (missing.length > 0) character.warnings.push({ code: "missing", data: { fields: missing } });
    return found(character);
  },
};

/** A playbook has much the same fields as a character. What tells them apart is a person's name, and signs of play. */
function kindOf({ sheet: { name, values, items }, isNameLabelled }: Filled): Kind {
  const has = (...types: string[]): boolean => items.some(({ type }) => types.includes(type));
  const hasWrittenMoves = items.some((item) => item.type === "move" && "roll" in item.values);
  if (isNameLabelled || "heat" in values || "xp" in values || has("weapon")) return "character";
  if (hasWrittenMoves && !has("playbook", "contact") && Object.keys(values).every((path) => path === "notes"))
    return "moves";
  if (has("playbook") && !name) return "playbook";
  return hasWrittenMoves ? "either" : "character";
}

function found({ sheet, warnings, evidence }: Filled): Found {
  return evidence < 2 ? null : { sheets: [sheet], warnings, evidence };
}

function playbookIn(page: Page): Filled {
  const playbook = fillForm(PLAYBOOK, page);
  for (const move of playbook.sheet.items)
    if ("roll" in move.values) move.values.playbook = playbook.sheet.name;
  return { ...playbook, evidence: playbook.evidence + 1 };
}

/** Moves with nothing else. They count only if one has both a roll and a band, which no other text has by chance. */
function movesIn({ lines, links }: Page): Found {
  const { warnings, warn } = collectWarnings();
  const leftovers = [...links];
  const entries = lines.filter(({ text }) => !isMovesHeading(text));
  const leave = (text: string): void => void leftovers.push(text);
  // With no sheet to hold notes, one move too many has the whole text refused.
  const moves = readMoves(entries, { warn, leave, room: MOST_ITEMS + 1, spill: () => undefined });
  const [first] = moves;
  if (
    !first ||
    !lines.some(({ text }) => ROLL.test(text)) ||
    !lines.some(({ text }) => firstBandAt(text) >= 0)
  )
    return null;
  const { description = "" } = first.values as { description?: string };
  if (leftovers.length > 0) first.values.description = description + htmlOf(leftovers);
  return { sheets: moves, warnings, evidence: 2 };
}

function isMovesHeading(text: string): boolean {
  return /^(?:ходы|moves):?$/i.test(text);
}

/** Moves often follow the numbers with no heading. Theirs goes above the name of the first. */
function withMovesHeading(page: Page): Page {
  const { lines } = page;
  const rolls = lines.findIndex(({ text }) => ROLL.test(text));
  const above = lines.slice(0, rolls + 1);
  if (
    rolls < 0 ||
    above.some(({ text }) => /(?<!\p{L})(?:ходы|ход:|moves|трюки|stunts)/iu.test(text.slice(0, 40)))
  )
    return page;
  const name = above.findLastIndex(({ text }) => !hasMoveWords(text));
  const isNamedInline = /^[^:.—]{1,60}(?:[:.]| —) (?:когда|если|when|if) /iu.test(
    lines[name + 1]?.text ?? "",
  );
  const at = name < 0 || isNamedInline || /\d/.test(lines[name]?.text ?? "") ? name + 1 : name;
  return { ...page, lines: lines.toSpliced(at, 0, plainLine(`${MOVES_HEADING.en}:`)) };
}
