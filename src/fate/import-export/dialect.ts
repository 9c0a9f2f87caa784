import type { Dialect } from "../../import-export/text/read-input.ts";
import { fillForm, type Filled } from "../../import-export/text/reading/fill-form.ts";
import type { Page } from "../../import-export/text/reading/lines.ts";
import { collectWarnings, Unreadable } from "../../import-export/text/remarks.ts";
import { CHARACTER, NPC, SCENE } from "./actor-forms.ts";
import { readFateActor, reviewCharacter } from "./foreign-actor.ts";
import { ASPECT, CONSEQUENCE, STUNT } from "./item-forms.ts";

const SKILLS_HEADING = /^(?:навыки|skills)(?![\p{L} ])/iu;

/** `startingApproaches` are the bonuses that a new character has at this table. */
export function fateDialect(startingApproaches: () => readonly number[]): Dialect {
  return {
    forms: [CHARACTER, NPC, SCENE, ASPECT, CONSEQUENCE, STUNT],
    readActor: (actor) => readFateActor(actor, startingApproaches()),
    readPage(page) {
      const { sheet, warnings, evidence } = readParticipant(page);
      if (evidence < 2) return null;
      if (sheet.type === CHARACTER.type)
        reviewCharacter(sheet, startingApproaches(), collectWarnings(warnings).warn);
      return { sheets: [sheet], warnings, evidence };
    },
  };
}

/** Someone with no approaches is a simple NPC if they are good or bad at something, and Fate Core's if they have skills. */
function readParticipant(page: Page): Filled {
  const character = fillForm(CHARACTER, page);
  if (Object.keys(character.sheet.values).some((path) => path.startsWith("approaches."))) return character;

  const heading = page.lines.findIndex(({ text }) => SKILLS_HEADING.test(text));
  const skills = page.lines
    .slice(heading, heading + 5)
    .filter(({ text }) => heading >= 0 && /\+\d/.test(text));
  if (skills.length > 0 && character.evidence > 0)
    throw new Unreadable("skills", { skills: skills.map(({ text }) => text).join("; ") });

  const npc = fillForm(NPC, page);
  if (!npc.sheet.values.goodAt && !npc.sheet.values.badAt) return character;
  npc.sheet.values.ratedBy = "knacks";
  return npc;
}
