/** What one player may do to another's roll card, and send to another's actor, while no GM is there to check it. */
import { changesOnly } from "../../core/continuations.ts";
import { findItem, isItem, owns } from "../../core/documents.ts";
import { matches, valueAt, type Source } from "../../lib/objects.ts";
import type { Change } from "../../requests/change.ts";
import type { Entry } from "../../requests/ledger.ts";
import { lighterThan } from "../rules/choices.ts";
import type { Exchange, Helper, Invoke } from "../rules/exchange.ts";
import { NEWLY_TAKEN } from "../rules/recovery.ts";
import type { Severity } from "../rules/terms.ts";
import { castOf, findParticipant, sideOf, stageOf } from "./cast.ts";
import { isBoost } from "./invokable.ts";
import { mayRename } from "./names.ts";

const ROLLERS_KEYS = [
  "action",
  "actionAssumed",
  "roll",
  "difficulty",
  "target",
  "intent",
  "aim",
  "windsBack",
  "placement",
  "choice",
];
const DEFENDERS_KEYS = ["defence", "difficulty", "plannedBurden"];
const SETTLING_KEYS = ["state", "hit", "effects", "marking", "aspectName", "consequenceNames"];

/** Each side changes its own part. Dice that were thrown, and other people's invokes, stay as they are. */
export function mayContinueRoll(user: User, before: Exchange, after: Exchange): boolean {
  const speaksFor = (person: { uuid: string } | null): boolean => {
    const actor = findParticipant(person);
    return actor !== null && owns(user, actor);
  };
  const [rolls, defends] = [speaksFor(before.actor), speaksFor(before.target)];
  const keys = [
    "invokes",
    "helpers",
    ...(rolls ? ROLLERS_KEYS : []),
    ...(defends ? DEFENDERS_KEYS : []),
    ...(rolls || defends ? SETTLING_KEYS : []),
  ];
  const keepsDice = (["roll", "defence"] as const).every(
    (key) =>
      !before[key] ||
      matches(after[key], { ...before[key], stunts: after[key]?.stunts, doing: after[key]?.doing }),
  );
  const others = ({ invokes }: Exchange): Invoke[] =>
    invokes
      .filter(({ by }) => !speaksFor(by))
      .map((invoke) => (speaksFor({ uuid: invoke.sufferer ?? "" }) ? { ...invoke, refusal: null } : invoke));
  const othersHelp = ({ helpers }: Exchange): Helper[] => helpers.filter((helper) => !speaksFor(helper));
  // A defender who waives the defence meets the obstacle's own opposition, or none.
  const waived =
    (before.action === "overcome" &&
      findItem(valueAt(before, "aim.uuid") as string, "aspect")?.system.opposition) ||
    0;
  const keepsDifficulty = rolls || after.difficulty === before.difficulty || after.difficulty === waived;
  return (
    changesOnly(before, after, keys) &&
    keepsDice &&
    keepsDifficulty &&
    matches(others(after), others(before)) &&
    matches(othersHelp(after), othersHelp(before))
  );
}

/** Gains and cures, and the spending or renaming of what belongs to the sender's side. Nothing else. */
export function acceptsDelivery(actor: Actor, { changes }: Entry, sender: User): boolean {
  const sides = castOf(stageOf(actor)).flatMap((member) => (owns(sender, member.actor) ? member.side : []));
  return changes.every((change) => {
    if (change.op === "rely") return true;
    if (change.op === "note") return false;
    if (change.op === "create") return isGainData(change.data, actor);
    const item: unknown = change.item && actor.items.get(change.item.id);
    if (change.op === "delete") {
      if (isItem(item, "consequence")) return item.system._source.severity === "mild";
      return isItem(item, "aspect") && isBoost(item) && sides.includes(sideOf(actor));
    }
    if (change.path === "name") return isItem(item, "aspect") && mayRename(sender, item);
    if (change.op === "set") return isItem(item, "consequence") && isCure(change);
    if (change.to > change.from) return /^system\.(fatePoints|freeInvokes\.\w+)$/.test(change.path);
    return (
      change.to === change.from - 1 && sides.some((side) => change.path === `system.freeInvokes.${side}`)
    );
  });
}

/** A boost, or an advantage that its maker put on themself. */
function isGainData(data: Source, actor: Actor): boolean {
  const hasEffects = Array.isArray(data.effects) && data.effects.length > 0;
  const kind = valueAt(data, "system.kind");
  const isOwn = kind === "situation" && valueAt(data, "system.creator") === actor.uuid;
  return data.type === "aspect" && (kind === "boost" || isOwn) && !hasEffects;
}

function isCure({ path, from, to }: Change & { op: "set" }): boolean {
  if (path === "system.severity") return to === lighterThan(from as Severity);
  return (path === "system.treated" && to === true) || (path === "system.age" && matches(to, NEWLY_TAKEN));
}
