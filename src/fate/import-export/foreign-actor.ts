import { numberIn, textIn, type ForeignActor } from "../../import-export/text/foreign-actor.ts";
import { lexiconOf, sheet, type Field, type Sheet } from "../../import-export/text/forms/form.ts";
import type { Reading } from "../../import-export/text/read-input.ts";
import { Answers } from "../../import-export/text/reading/answers.ts";
import { described } from "../../import-export/text/reading/entries.ts";
import { collectWarnings, Unreadable, type Warn } from "../../import-export/text/remarks.ts";
import { signed } from "../../lib/numbers.ts";
import { Lexicon } from "../../lib/words.ts";
import { dueRefresh, paidStunts } from "../rules/creation.ts";
import { SEVERITIES, SEVERITY_SHIFTS } from "../rules/terms.ts";
import { STRESS_BOXES } from "../rules/tracks.ts";
import { APPROACH_FIELDS, CHARACTER, FATE_POINTS, REFRESH } from "./actor-forms.ts";
import { partsOfFateCoreOfficial, partsOfFateX, type Parts } from "./foreign-systems.ts";
import { stuntOf } from "./read-lists.ts";
import { stressOf } from "./stress.ts";
import { ASPECT_TERMS } from "./terms.ts";

const SYSTEMS = new Map([
  ["fate-core-official", { type: "fate-core-official", partsOf: partsOfFateCoreOfficial }],
  ["fatex", { type: "character", partsOf: partsOfFateX }],
  ["fatexcontinued", { type: "character", partsOf: partsOfFateX }],
]);
const APPROACHES = lexiconOf(APPROACH_FIELDS);
const KINDS = Lexicon.of(ASPECT_TERMS);

export function readFateActor(actor: ForeignActor, startingApproaches: readonly number[]): Reading | null {
  const system = SYSTEMS.get(actor.systemId);
  if (!system) return null;
  if (actor.type !== system.type)
    throw new Unreadable("notCharacter", { name: actor.name, type: actor.type });
  const parts = system.partsOf(actor);
  // A skill may share its name with an approach, and a table may add an approach of its own: the majority decides.
  const skills = parts.skills.filter(({ name }) => !APPROACHES.find(name));
  if (skills.length > parts.skills.length / 2)
    throw new Unreadable("skills", { skills: skills.map(({ name }) => name).join(", ") });

  const { warnings, warn } = collectWarnings();
  const character = sheet(CHARACTER.type, actor.name, valuesOf(parts, warn), itemsOf(parts, warn));
  reviewCharacter(character, startingApproaches, warn);
  return { sheets: [character], warnings };
}

function valuesOf(parts: Parts, warn: Warn): Sheet["values"] {
  const answers = new Answers();
  const extras = [...parts.extras];
  const rate = (field: Field, given: unknown): void => {
    const text = textIn(given);
    const value = numberIn(given);
    if (text && !Number.isFinite(value)) warn("unreadNumber", { field: [field.term], text });
    else if (text) answers.rate({ field, value }, warn);
  };
  rate(FATE_POINTS, parts.fatePoints);
  rate(REFRESH, parts.refresh);
  for (const { name, rank } of parts.skills) {
    const field = APPROACHES.find(name);
    if (field) rate(field, rank ?? 0);
    else extras.push({ name: `${name} ${textIn(rank)}`, text: [] });
  }

  const [first, ...others] = parts.stressTracks;
  if (first) answers.values.stress = stressOf(first.marked);
  const overflows = first?.marked.includes(true, STRESS_BOXES.length) ? [first] : [];
  for (const { name, marked } of [...overflows, ...others]) {
    const boxes = marked.flatMap((isMarked, index) => (isMarked ? index + 1 : []));
    extras.push({ name: boxes.length > 0 ? `${name}: ☒ ${boxes.join(", ")}` : name, text: [] });
  }

  if (extras.length > 0) warn("extras", { names: extras.map(({ name }) => name).join("; ") });
  for (const text of [...parts.notes, ...extras.flatMap(({ name, text }) => [name, ...text])])
    answers.write("notes", text);
  for (const text of parts.gmNotes) answers.write("gmNotes", text);
  return answers.finish();
}

function itemsOf({ aspects, stunts, consequences }: Parts, warn: Warn): Sheet[] {
  const isFilled = ({ name }: { name: string }): boolean => name !== "";
  return [
    ...aspects
      .filter(isFilled)
      .map(({ slot, name, notes }) =>
        described("aspect", name, { kind: KINDS.find(slot) ?? "character" }, notes),
      ),
    ...stunts
      .filter(({ name, wording }) => name || wording)
      .map(({ name, wording, rule }) => stuntOf(name, wording, warn, rule)),
    ...consequences.filter(isFilled).map(({ name, shifts }) => {
      const severity = SEVERITIES.find((each) => SEVERITY_SHIFTS[each] === numberIn(shifts));
      if (!severity) warn("noSeverity", { name });
      return sheet("consequence", name, { severity: severity ?? "mild", fresh: false });
    }),
  ];
}

/** Fills in what the rules of creation imply, and says where the character departs from them. */
export function reviewCharacter(
  { values, items }: Sheet,
  startingApproaches: readonly number[],
  warn: Warn,
): void {
  const missingApproaches = APPROACH_FIELDS.filter(({ path }) => !(path in values)).map(({ term }) => term);
  const missingAspects = (["concept", "trouble"] as const)
    .filter((kind) => !items.some((item) => item.values.kind === kind))
    .map((kind) => ASPECT_TERMS[kind]);
  const missing = [...missingAspects, ...missingApproaches];
  if (missing.length > 0) warn("missing", { fields: missing });

  const inOrder = (bonuses: readonly number[]): string =>
    bonuses
      .toSorted((a, b) => b - a)
      .map(signed)
      .join(", ");
  const [found, expected] = [
    inOrder(APPROACH_FIELDS.map(({ path }) => Number(values[path]))),
    inOrder(startingApproaches),
  ];
  if (missingApproaches.length === 0 && found !== expected) warn("spread", { found, expected });

  const stunts = items.filter(({ type }) => type === "stunt").length;
  const refresh = dueRefresh(stunts);
  if (!("refresh" in values) && paidStunts(stunts) > 0) warn("refreshLowered", { stunts, refresh });
  values.refresh ??= refresh;
  values.fatePoints ??= values.refresh;
}
