import type { Form, Sheet } from "../../import-export/text/forms/form.ts";
import type { Line } from "../../import-export/text/pieces.ts";
import type { Dialect, Reading } from "../../import-export/text/read-input.ts";
import { fillForm } from "../../import-export/text/reading/fill-form.ts";
import type { Filled } from "../../import-export/text/reading/findings.ts";
import type { Page } from "../../import-export/text/reading/lines.ts";
import { LIMITS, Unreadable } from "../../import-export/text/remarks.ts";
import { Lexicon } from "../../lib/words.ts";
import { STAT_TERMS } from "../rules/terms.ts";
import { CHARACTER, CREW, NPC, STAT_FIELDS } from "./actor-forms.ts";
import { CONTACT, MOVE, WEAPON } from "./item-forms.ts";
import { labelsIn, opensWithResult } from "./move-results.ts";
import { findRoll } from "./move-wording.ts";
import { MOVES, PLAYBOOK, PLAYBOOK_SECTION } from "./playbook-forms.ts";
import { TRIGGER } from "./read-move.ts";
import { hasMoveWords, opensWithName } from "./read-moves.ts";
import { MOVES_HEADING } from "./terms.ts";

type Found = (Reading & { evidence: number }) | null;

/** Holds moves that come with nothing else, and what is written around them. */
const MOVES_ALONE: Form = { ...MOVE, fields: [], sections: [MOVES], prose: "description" };
const HEADINGS = Lexicon.of({ moves: MOVES_HEADING });
/** Supplied where a text has none. */
const HEADING: Line = { text: `${MOVES_HEADING.en}:`, lead: "", marker: "none", gap: false, at: -1 };
/** How many lines of a move may stand above its roll. */
const REACH = 6;

export const mafiaDialect: Dialect = {
  forms: [CHARACTER, NPC, CREW, PLAYBOOK, MOVE, WEAPON, CONTACT],
  landmarks: { labels: [PLAYBOOK_SECTION.term], ratings: Object.values(STAT_TERMS) },
  readPage(given) {
    const page = withMovesHeadings(given);
    const character = fillForm(CHARACTER, page);
    const { name, values, items } = character.sheet;
    const has = (...types: string[]): boolean => items.some(({ type }) => types.includes(type));
    // A playbook has much the same fields as a character. What tells them apart is a person's name, and signs of play.
    const isPerson = character.isNameLabelled || "heat" in values || "xp" in values || has("weapon");
    if (!isPerson && has("playbook") && !name) return playbookIn(page, { isSure: true });
    if (isPerson || !items.some(isWrittenMove)) return characterIn(character);

    if (!has("playbook", "contact") && Object.keys(values).every((path) => path === "notes")) {
      const isHeaded = given.some(({ text }) => HEADINGS.find(text.replace(/:$/, "")));
      return name && isHeaded && !/ход|move/i.test(name)
        ? playbookIn(page, { isSure: false })
        : movesIn(page);
    }
    if (has("playbook")) return characterIn(character);
    const playbook = playbookIn(page, { isSure: false });
    const own = playbook?.sheets[0]?.values ?? {};
    if (["contacts", "respect", "startingMoves"].some((path) => path in own))
      return playbookIn(page, { isSure: true });
    if (/^the /i.test(name)) return playbook;
    character.warnings.push({ code: "kindGuessed", data: { name, kind: [CHARACTER.term] } });
    return characterIn(character);
  },
};

function isWrittenMove({ type, values }: Sheet): boolean {
  return type === "move" && "roll" in values;
}

function characterIn({ sheet, warnings, evidence }: Filled): Found {
  const missing = STAT_FIELDS.filter(({ path }) => !(path in sheet.values)).map(({ term }) => term);
  if (missing.length > 0) warnings.push({ code: "missing", data: { fields: missing } });
  // A name and a playbook are enough, since the playbook has the numbers. So are a name and a move in full.
  const isEnough =
    sheet.name !== "" && sheet.items.some((item) => item.type === "playbook" || isWrittenMove(item));
  return evidence < 2 && !isEnough ? null : { sheets: [sheet], warnings, evidence };
}

function playbookIn(page: Page, { isSure }: { isSure: boolean }): Found {
  const { sheet, warnings, evidence } = fillForm(PLAYBOOK, page);
  for (const move of sheet.items.filter(isWrittenMove)) move.values.playbook = sheet.name;
  if (!isSure) warnings.push({ code: "kindGuessed", data: { name: sheet.name, kind: [PLAYBOOK.term] } });
  return evidence < 1 ? null : { sheets: [sheet], warnings, evidence: evidence + 1 };
}

/** They count only with two of a trigger, a roll and the results, which no other text has by chance. */
function movesIn(lines: Page): Found {
  const labels = new Set(lines.flatMap(({ text }) => labelsIn(text.slice(0, LIMITS.wording))));
  const rolls = lines.filter(({ text }) => findRoll(text));
  const signs = [...labels, ...rolls.slice(0, 1), ...rolls.filter(({ text }) => TRIGGER.test(text))];
  if (signs.length < 2) return null;
  const { sheet, warnings } = fillForm(MOVES_ALONE, [HEADING, ...lines]);
  const [first] = sheet.items;
  if (!first) return null;
  // With no sheet to hold the rest, one move too many has the whole text refused.
  if (warnings.some(({ code }) => code === "tooMany"))
    throw new Unreadable("tooManyItems", { most: LIMITS.entries });
  const around = [first.values.description, sheet.values.description].join("");
  if (around) first.values.description = around;
  first.pieces?.push(...(sheet.pieces ?? []));
  return { sheets: sheet.items, warnings, evidence: 2 };
}

/** Moves often come with no heading. One is supplied above the name of each that has a roll or results. */
function withMovesHeadings(lines: Page): Page {
  const starts = new Set<number>();
  for (const [index, line] of lines.entries()) {
    if (line.role ?? !(findRoll(line.text) ?? opensWithResult(line.text))) continue;
    let top = index;
    const isWording = (each: Line | undefined): boolean =>
      each !== undefined && !each.role && hasMoveWords(each.text);
    const isNamed = (each: Line | undefined): boolean => each !== undefined && opensWithName(each);
    while (
      top > index - REACH &&
      !starts.has(top) &&
      !isNamed(lines[top]) &&
      (isWording(lines[top - 1]) || isNamed(lines[top - 1]))
    )
      top--;
    while (!starts.has(top) && top > index - REACH && isNamed(lines[top]) && isNamed(lines[top - 1])) top--;
    const above = lines[top - 1];
    const isName = above && !above.role && !isNamed(lines[top]) && !/\d|: \S/.test(above.text);
    starts.add(isName ? top - 1 : top);
  }
  return lines.flatMap((line, index) => (starts.has(index) ? [HEADING, line] : line));
}
