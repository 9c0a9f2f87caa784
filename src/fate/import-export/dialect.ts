import type { Dialect } from "../../import-export/text/read-input.ts";
import { fillForm } from "../../import-export/text/reading/fill-form.ts";
import type { Filled } from "../../import-export/text/reading/findings.ts";
import type { Page } from "../../import-export/text/reading/lines.ts";
import { collectWarnings, Unreadable } from "../../import-export/text/remarks.ts";
import { wordPattern } from "../../lib/words.ts";
import { APPROACH_FIELDS, CHARACTER, KNACKS, NPC, SCENE } from "./actor-forms.ts";
import { readFateActor, reviewCharacter } from "./foreign-actor.ts";
import { ASPECT, CONSEQUENCE, STUNT } from "./item-forms.ts";
import { boxesIn } from "./stress.ts";
import { ASPECT_TERMS } from "./terms.ts";

const SKILLS_HEADING = /^(?:навыки|skills)(?![\p{L} ])/iu;
const CORE_SKILLS = wordPattern(
  "academics|athletics|burglary|contacts|crafts|deceive|drive|empathy|fight|investigate|lore|notice|physique|" +
    "provoke|rapport|resources|shoot|stealth|will|атлетика|взаимопонимание|взлом|внимание|внимательность|вождение|" +
    "воля|воровство|драка|знания|контакты|обман|общение|познания|провокация|расследование|ремесло|ресурсы|" +
    "скрытность|стрельба|телосложение|эмпатия",
  "g",
);
/** A step of the ladder that opens its line: "Great (+4)", "+3:". */
const RUNG = /^(?:\p{L}+ )?\(?\+\d\)?[ :]+\p{Lu}/u;
const LONGEST_ROW = 200;

/** `startingApproaches` are the bonuses that a new character has at this table. */
export function fateDialect(startingApproaches: () => readonly number[]): Dialect {
  return {
    forms: [CHARACTER, NPC, SCENE, ASPECT, CONSEQUENCE, STUNT],
    landmarks: {
      labels: [ASPECT_TERMS.concept, ASPECT_TERMS.trouble, ...KNACKS.map(({ term }) => term)],
      ratings: APPROACH_FIELDS.map(({ term }) => term),
    },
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
  const { values, items } = character.sheet;
  const approaches = APPROACH_FIELDS.filter(({ path }) => path in values).length;
  if (approaches > 1) return character;

  const npc = approaches === 0 && fillForm(NPC, page);
  if (npc && (npc.sheet.values.goodAt ?? npc.sheet.values.badAt)) return asSimple(npc);
  const skills = items.length > 0 || "stress" in values ? skillsIn(page) : [];
  if (skills.length > 0) throw new Unreadable("skills", { skills: skills.join("; ") });
  return character;
}

/** The rows of skills: under their heading, by their names, or by their ladder. */
function skillsIn(lines: Page): string[] {
  const texts = lines.flatMap(({ text, role }) => (role || text.length > LONGEST_ROW ? [] : text));
  const heading = texts.findIndex((text) => SKILLS_HEADING.test(text));
  const headed = heading < 0 ? [] : texts.slice(heading, heading + 5).filter((text) => /\+\d/.test(text));
  const named = texts.filter((text) => /\d/.test(text) && text.search(CORE_SKILLS) >= 0);
  const names = new Set(named.join().toLowerCase().match(CORE_SKILLS));
  const rungs = texts.filter((text) => RUNG.test(text));
  return (
    [headed, names.size >= 3 ? named : [], rungs.length >= 3 ? rungs : []].find((rows) => rows.length > 0) ??
    []
  );
}

/** It has the boxes that are drawn, and is a mob if its members are counted beside them. */
function asSimple(npc: Filled): Filled {
  const { values, pieces = [] } = npc.sheet;
  values.ratedBy = "knacks";
  const track = pieces.find(({ paths }) => paths?.includes("stress"));
  const drawn = track && boxesIn(track.text.replace(/^[\p{L} ]+?(?::| (?=\P{Ll})) ?/u, ""));
  if (drawn) values.boxes ??= drawn.length;
  if (drawn && /\(\d+ \p{L}/u.test(track.text)) values.mob ??= true;
  track?.paths?.push("boxes", "mob");
  return { ...npc, evidence: npc.evidence + (npc.sheet.name ? 1 : 0) };
}
