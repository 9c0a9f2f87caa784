import {
  numberIn,
  paragraphsIn,
  recordsIn,
  textIn,
  type ForeignActor,
  type ForeignDocument,
  type Json,
} from "../../import-export/text/foreign-actor.ts";
import type { Values } from "../../import-export/text/forms/form.ts";
import { isBlank } from "../../import-export/text/tidy.ts";
import { valueAt } from "../../lib/objects.ts";
import { Lexicon } from "../../lib/words.ts";
import { STUNT_BOUNDS } from "../rules/stunts.ts";
import type { Action } from "../rules/terms.ts";
import { MOST_BOXES } from "../rules/tracks.ts";
import { APPROACH_TERMS } from "../rules/words.ts";

/** A character of another Fate system, in terms that they share. Text is plain; numbers are as the file had them. */
export interface Parts {
  fatePoints: unknown;
  refresh: unknown;
  skills: { name: string; rank: unknown }[];
  aspects: { slot: string; name: string; notes: string[] }[];
  /** `rule` is what the system itself knew of the stunt. */
  stunts: { name: string; wording: string; rule: Values }[];
  stressTracks: { name: string; marked: boolean[] }[];
  consequences: { name: string; shifts: unknown }[];
  notes: string[];
  gmNotes: string[];
  /** What this system has no place for. */
  extras: { name: string; text: string[] }[];
}

const APPROACHES = Lexicon.of(APPROACH_TERMS);
const ACTION_FLAGS: Record<string, Action> = {
  overcome: "overcome",
  caa: "advantage",
  attack: "attack",
  defend: "defend",
};

/** The keys of its collections are encoded, so only each entry's own name is read. */
export function partsOfFateCoreOfficial({ system, items }: ForeignActor): Parts {
  const entries = (collection: string): Json[] =>
    recordsIn(system[collection]).filter((entry) => textIn(entry.name) && entry.enabled !== false);
  const detail = (name: string): string[] => paragraphsIn(valueAt(system, `details.${name}.value`));
  const tracks = entries("tracks");
  const isConsequence = (track: Json): boolean => valueAt(track, "aspect.when_marked") === true;
  const notesAreSecret = valueAt(system, "details.notes.GM") === true;
  const boosts = numberIn(valueAt(system, "details.fatePoints.boosts"));

  return {
    fatePoints: valueAt(system, "details.fatePoints.current"),
    refresh: valueAt(system, "details.fatePoints.refresh"),
    skills: entries("skills").map(({ name, rank }) => ({ name: textIn(name), rank })),
    aspects: entries("aspects").map(({ name, value, notes }) => ({
      slot: textIn(name),
      name: textIn(value),
      notes: paragraphsIn(notes),
    })),
    stunts: entries("stunts").map((stunt) => ({
      name: textIn(stunt.name),
      wording: textIn(stunt.description),
      rule: ruleOf(stunt),
    })),
    stressTracks: tracks
      .filter((track) => !isConsequence(track))
      .map((track) => ({ name: textIn(track.name), marked: boxesOf(track) })),
    consequences: tracks
      .filter(isConsequence)
      .map((track) => ({ name: textIn(valueAt(track, "aspect.name")), shifts: track.harm_can_absorb })),
    notes: [
      ...detail("pronouns"),
      ...detail("description"),
      ...detail("biography"),
      ...(notesAreSecret ? [] : detail("notes")),
    ],
    gmNotes: notesAreSecret ? detail("notes") : [],
    // An Extra's aspects and stunts are already on the actor.
    extras: [
      ...items.map((item) => ({
        name: item.name,
        text: paragraphsIn(valueAt(item.system, "description.value")),
      })),
      ...(boosts > 0 ? [{ name: `Boosts: ${boosts}`, text: [] }] : []),
    ],
  };
}

function boxesOf({ box_values: boxes }: Json): boolean[] {
  return Array.isArray(boxes) ? boxes.map((box) => box === true) : [];
}

function ruleOf(stunt: Json): Values {
  const fits = (number: number): boolean =>
    Number.isInteger(number) && number >= STUNT_BOUNDS.min && number <= STUNT_BOUNDS.max;
  const [amount, boxes] = [numberIn(stunt.bonus), boxesOf(stunt)];
  const actions = Object.keys(ACTION_FLAGS).filter((flag) => stunt[flag] === true);
  if (fits(amount)) {
    const skill = textIn(stunt.linked_skill);
    const approach = APPROACHES.find(skill);
    // A bonus to a skill that we lack must not become a bonus to every approach.
    if (!approach && !isBlank(skill) && skill !== "Special") return {};
    const [action = null, otherAction = null] =
      actions.length > 2 ? [] : actions.map((flag) => ACTION_FLAGS[flag]);
    return {
      effect: "bonus",
      amount,
      ...(approach && { approach }),
      ...(actions.length > 0 && { action, otherAction }),
    };
  }
  return fits(boxes.length)
    ? { effect: "fact", "uses.max": boxes.length, "uses.spent": boxes.filter(Boolean).length }
    : {};
}

const READ_TYPES = ["aspect", "skill", "stress", "consequence", "stunt"];

/** In FateX nearly everything is an item. */
export function partsOfFateX({ system, items }: ForeignActor): Parts {
  const isCondition = (item: ForeignDocument): boolean =>
    item.type === "consequence" && numberIn(item.system.type) === 1;
  const isRead = (item: ForeignDocument): boolean => READ_TYPES.includes(item.type) && !isCondition(item);
  const ofType = (type: string): ForeignDocument[] =>
    items.filter((item) => item.type === type && isRead(item));
  const wordingOf = ({ system: data }: ForeignDocument): string[] => [
    ...new Set([...paragraphsIn(data.description), ...paragraphsIn(data.shortDescription)]),
  ];

  return {
    fatePoints: valueAt(system, "fatepoints.current"),
    refresh: valueAt(system, "fatepoints.refresh"),
    skills: ofType("skill").map(({ name, system: data }) => ({ name, rank: data.rank })),
    aspects: ofType("aspect").map(({ name, system: data }) => ({
      slot: textIn(data.label) || name,
      name: textIn(data.value),
      notes: paragraphsIn(data.description),
    })),
    stunts: ofType("stunt").map((stunt) => ({
      name: stunt.name,
      wording: wordingOf(stunt).join(" "),
      rule: {},
    })),
    stressTracks: ofType("stress").map(({ name, system: data }) => ({
      name,
      marked: bitsOf(numberIn(data.value)),
    })),
    consequences: ofType("consequence").map(({ system: data }) => ({
      name: textIn(data.value),
      shifts: data.icon,
    })),
    notes: paragraphsIn(valueAt(system, "biography.value")),
    gmNotes: [],
    extras: items
      .filter((item) => !isRead(item) && (!isCondition(item) || item.system.active === true))
      .map((item) => ({ name: item.name, text: wordingOf(item) })),
  };
}

/** Its stress is a bit mask: 5 means the first box and the third. */
function bitsOf(mask: number): boolean[] {
  return Array.from({ length: MOST_BOXES }, (_, box) => (mask & (1 << box)) !== 0);
}
