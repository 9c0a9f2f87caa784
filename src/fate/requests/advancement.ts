import * as v from "valibot";
import { itemsOf, requireActor, requireItem, type ItemOf } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { signed } from "../../lib/numbers.ts";
import type { ActorChanges } from "../../requests/actor-changes.ts";
import type { Changes } from "../../requests/changes.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { summaryCard } from "../data/cards.ts";
import type { Character } from "../data/cast.ts";
import { grantName, methodName } from "../data/names.ts";
import { advanced, objectionTo, type Standing } from "../rules/advancement.ts";
import { APPROACHES } from "../rules/terms.ts";

const approach = v.picklist(APPROACHES);
const name = v.pipe(text(), v.nonEmpty());

/** A player may put any item on their own character, so a stunt comes as its data. */
const stunt = v.strictObject({
  name,
  img: v.optional(text()),
  system: v.optional(v.record(v.string(), v.unknown())),
});

const choices = v.partial(
  v.strictObject({
    swap: v.tuple([approach, approach]),
    aspect: v.variant("change", [
      v.strictObject({ change: v.literal("add"), name }),
      v.strictObject({ change: v.literal("rewrite"), item: uuid, name }),
      v.strictObject({ change: v.literal("remove"), item: uuid }),
    ]),
    stunt: v.strictObject({ item: uuid, replacement: v.optional(stunt) }),
    newStunt: stunt,
    refresh: v.boolean(),
    extraStunt: stunt,
    raise: approach,
    concept: name,
  }),
);

export type AdvancementChoices = v.InferOutput<typeof choices>;
export type StuntData = v.InferOutput<typeof stunt>;

export const advance = defineRequest({
  name: "fate.advance",
  payload: { actor: uuid, advancement: text(), choices },
  plan({ payload, changes }) {
    planAdvancement(
      changes,
      requireActor(payload.actor, "fateCharacter"),
      payload.advancement,
      payload.choices,
    );
  },
});

export function standingOf(actor: Character): Standing {
  const { approaches, refresh } = actor.system;
  return { approaches, refresh, stunts: itemsOf(actor, "stunt").length };
}

/** Spends a granted step, and writes what it bought into the character's history. */
function planAdvancement(changes: Changes, actor: Character, id: string, choices: AdvancementChoices): void {
  const entry = changes.toOwn(actor, phrase("FAF.Fate.Summary.advancement"));
  const { advancements } = changes.preview(actor);
  const granted = advancements.find((advancement) => advancement.id === id && !advancement.spent);
  if (!granted) throw new Refusal("FAF.Fate.Advancement.Objection.spent");
  const objection = objectionTo(standingOf(actor), granted.milestone ?? granted.step, choices);
  if (objection) throw new Refusal(`FAF.Fate.Advancement.Objection.${objection}`);

  const gains = [
    ...changeConcept(entry, actor, choices.concept),
    ...changeAspect(entry, actor, choices.aspect),
    ...changeStunts(entry, actor, choices),
    ...changeNumbers(entry, standingOf(actor), choices),
  ];
  if (gains.length === 0) gains.push(phrase("FAF.Fate.Advancement.Gain.nothing"));
  const history = advancements.map((each) => (each === granted ? { ...each, spent: true, gains } : each));
  entry.set("system.advancements", history, {
    label: granted.milestone
      ? grantName(granted.milestone)
      : phrase("FAF.Fate.Advancement.stepSpent", { step: granted.step }),
  });
  changes.post(summaryCard("advancement", granted.reason, [{ name: actor.name, lines: gains }]));
}

function changeNumbers(
  entry: ActorChanges<Character>,
  before: Standing,
  choices: AdvancementChoices,
): Phrase[] {
  const after = advanced(before, choices);
  const gains = APPROACHES.flatMap((approach) => {
    const [from, to] = [before.approaches[approach], after.approaches[approach]];
    const label = phrase("FAF.Fate.Advancement.Gain.approach", {
      name: methodName(approach),
      from: signed(from),
      to: signed(to),
    });
    entry.add(`system.approaches.${approach}`, to - from, { label });
    return from === to ? [] : [label];
  });
  if (after.refresh === before.refresh) return gains;
  entry.add("system.refresh", after.refresh - before.refresh);
  return [...gains, phrase("FAF.Fate.Advancement.Gain.refresh", { from: before.refresh, to: after.refresh })];
}

function changeConcept(entry: ActorChanges<Character>, actor: Character, name: string | undefined): Phrase[] {
  if (!name) return [];
  const concept = actor.system.aspects.find(({ system }) => system.kind === "concept");
  if (concept) return [rewrite(entry, concept, name)];
  entry.createItem({ name, type: "aspect", system: { kind: "concept" } });
  return [phrase("FAF.Fate.Advancement.Gain.aspectAdded", { name })];
}

function changeAspect(
  entry: ActorChanges<Character>,
  actor: Character,
  choice: AdvancementChoices["aspect"],
): Phrase[] {
  if (!choice) return [];
  if (choice.change === "add") {
    entry.createItem({ name: choice.name, type: "aspect", system: { kind: "character" } });
    return [phrase("FAF.Fate.Advancement.Gain.aspectAdded", { name: choice.name })];
  }
  const aspect = ownItem(actor, choice.item, "aspect");
  if (!isChangeable(aspect)) throw new Refusal("FAF.Fate.Advancement.Objection.notThatAspect");
  if (choice.change === "rewrite") return [rewrite(entry, aspect, choice.name)];
  entry.deleteItem(aspect, { secret: aspect.system.hidden });
  return [inPublic(aspect, phrase("FAF.Fate.Advancement.Gain.aspectRemoved", { name: aspect.name }))];
}

/** The high concept takes the last step, and boosts and situation aspects are not the character's to change. */
export function isChangeable({ system: { kind } }: ItemOf<"aspect">): boolean {
  return kind === "trouble" || kind === "character";
}

function rewrite(entry: ActorChanges<Character>, aspect: ItemOf<"aspect">, name: string): Phrase {
  const label = phrase("FAF.Fate.Advancement.Gain.aspectRewritten", { from: aspect.name, to: name });
  entry.item(aspect).set("name", name, { label, secret: aspect.system.hidden });
  return inPublic(aspect, label);
}

function inPublic(aspect: ItemOf<"aspect">, gain: Phrase): Phrase {
  return aspect.system.hidden ? phrase("FAF.Fate.Advancement.Gain.hiddenAspect") : gain;
}

function changeStunts(
  entry: ActorChanges<Character>,
  actor: Character,
  choices: AdvancementChoices,
): Phrase[] {
  const gains: Phrase[] = [];
  if (choices.stunt) {
    const old = ownItem(actor, choices.stunt.item, "stunt");
    entry.deleteItem(old);
    gains.push(phrase("FAF.Fate.Advancement.Gain.stuntRemoved", { name: old.name }));
  }
  const learnt: (StuntData | undefined)[] = [
    choices.stunt?.replacement,
    choices.newStunt,
    choices.extraStunt,
  ];
  for (const stunt of learnt.filter((data) => data !== undefined)) {
    entry.createItem({ ...stunt, type: "stunt" });
    gains.push(phrase("FAF.Fate.Advancement.Gain.stuntLearnt", { name: stunt.name }));
  }
  return gains;
}

function ownItem<Type extends "aspect" | "stunt">(actor: Actor, uuid: string, type: Type): ItemOf<Type> {
  const item = requireItem(uuid, type);
  if (item.parent?.uuid !== actor.uuid) throw new Refusal("FAF.Refusal.itemGone");
  return item;
}
