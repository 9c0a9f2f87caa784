/** What the end of a scene or an episode would do. The GM's dialog shows this list, and the writer applies it. */
import { isActor, itemsOf, type ActorOf, type ItemOf } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import type { ActorChanges } from "../../requests/actor-changes.ts";
import type { CompelCard } from "../data/cards.ts";
import { isParticipant, type FateScene, type Participant } from "../data/cast.ts";
import type { Holder } from "../data/invokable.ts";
import { publicName, recoveryNote } from "../data/names.ts";
import { fateSettings } from "../data/settings.ts";
import { nextEpisodePurse } from "../rules/points.ts";
import { canCarryOver, CARRY_OVER, recovers, type Ending } from "../rules/recovery.ts";

export interface Proposal {
  /** Names it among the GM's adjustments. */
  key: string;
  line: Phrase;
  /** What the GM may want to know before overruling the rules. */
  note?: Phrase;
  /** Whether it happens. */
  chosen: boolean;
  /** It names something hidden. */
  secret?: boolean;
  /** The consequence that it removes or starts anew, and that therefore does not age. */
  settles?: Item;
  apply(changes: ActorChanges<Holder>): void;
}

/** Where the GM has overruled the rules, by the proposal's key. */
export type Adjustments = ReadonlyMap<string, boolean>;

/** Names the GM's word that the scenario ends with this episode. */
export const SCENARIO_KEY = "scenario";

export function carryOverKey(actor: Actor): string {
  return `${actor.uuid}/carryOver`;
}

export function proposalsFor(
  actor: Participant | FateScene,
  ending: Ending,
  adjustments: Adjustments,
  stakes: Proposal[],
): Proposal[] {
  const returned = stakes.filter(({ chosen }) => chosen).length;
  const proposals = [
    ...stakes,
    ...(isParticipant(actor) ? [...stress(actor), ...status(actor)] : []),
    ...(ending === "episode" && isActor(actor, "fateCharacter") ? purse(actor, returned) : []),
    ...(ending === "episode" ? stunts(actor) : []),
    ...(isParticipant(actor) ? consequences(actor, ending, adjustments) : scenario(ending)),
    ...passingAspects(actor),
  ];
  return proposals.map((proposal) => ({
    ...proposal,
    chosen: adjustments.get(proposal.key) ?? proposal.chosen,
  }));
}

/** A compel lapses with the scene, and whoever proposed it has their point back. */
export function stakesOf(actor: Actor, compels: CompelCard[], adjustments: Adjustments): Proposal[] {
  if (!isActor(actor, "fateCharacter")) return [];
  return compels
    .filter(({ by }) => by?.uuid === actor.uuid)
    .map(({ uuid: key, aspect }) => ({
      key,
      line: phrase("FAF.Fate.Ending.stakeBack", { aspect: publicName(aspect.name) }),
      chosen: adjustments.get(key) ?? true,
      apply: (changes) => void changes.narrowTo(actor).add("system.fatePoints", 1),
    }));
}

/** Stress clears with the scene. A mark on a box that the actor no longer has is cleared too. */
function stress(actor: Participant): Proposal[] {
  const marked = Object.entries(actor.system.stress).filter(([, isMarked]) => isMarked);
  if (marked.length === 0) return [];
  const line = phrase("FAF.Fate.Ending.stress");
  const cleared = Object.fromEntries(marked.map(([box]) => [box, false]));
  const apply: Proposal["apply"] = (changes) =>
    void changes.narrowTo(actor).set("system.stress", cleared, { label: line });
  return [{ key: `${actor.uuid}/stress`, line, chosen: true, apply }];
}

/** An NPC who was taken out is usually gone for good. */
function status(actor: Participant): Proposal[] {
  if (actor.system.status === "active") return [];
  return [
    {
      key: `${actor.uuid}/status`,
      line: phrase("FAF.Fate.Ending.backInPlay"),
      chosen: actor.type === "fateCharacter" || actor.system.status === "conceded",
      apply: (changes) => changes.narrowTo(actor).set("system.status", "active"),
    },
  ];
}

/** Points above refresh go to the wallet, and fewer are topped up. */
function purse(actor: ActorOf<"fateCharacter">, returned: number): Proposal[] {
  const { uuid, system } = actor;
  const { refresh, wallet, walletSpent } = system;
  const before = { refresh, wallet, walletSpent, fatePoints: system.fatePoints + returned };
  const after = nextEpisodePurse(before, fateSettings.wallet.get());
  const changed = (["fatePoints", "wallet", "walletSpent"] as const).filter(
    (key) => after[key] !== before[key],
  );
  const [foremost] = changed;
  if (!foremost) return [];
  const subject = changed.includes("wallet") ? "wallet" : foremost;
  const numbers = { from: before.fatePoints, to: after.fatePoints, count: after.wallet - before.wallet };
  return [
    {
      key: `${uuid}/purse`,
      line: phrase(`FAF.Fate.Ending.Purse.${subject}`, numbers),
      chosen: true,
      apply(changes) {
        const entry = changes.narrowTo(actor);
        for (const key of changed) entry.add(`system.${key}`, after[key] - before[key]);
      },
    },
  ];
}

/** Stunts recharge with the episode. */
function stunts(actor: Actor): Proposal[] {
  return itemsOf(actor, "stunt")
    .filter(({ system }) => system.uses.spent > 0)
    .map((stunt) => {
      const line = phrase("FAF.Fate.Ending.recharges", { name: stunt.name });
      const apply: Proposal["apply"] = (changes) =>
        void changes
          .item(stunt)
          .relyOn("system.uses.spent")
          .add("system.uses.spent", -stunt.system.uses.spent, { label: line });
      return { key: stunt.uuid, line, chosen: true, secret: stunt.system.hidden, apply };
    });
}

/** By the book, a severe consequence waits for the end of the scenario. */
function scenario(ending: Ending): Proposal[] {
  if (ending !== "episode" || fateSettings.recovery.get() !== "book") return [];
  const [line, note] = [phrase("FAF.Fate.Ending.scenario"), phrase("FAF.Fate.Ending.scenarioNote")];
  return [{ key: SCENARIO_KEY, line, note, chosen: false, apply: () => undefined }];
}

/** A consequence goes once it is treated and old enough. One that is being carried over cannot also go. */
function consequences(actor: Participant, ending: Ending, adjustments: Adjustments): Proposal[] {
  const all = actor.system.consequences;
  const pace = fateSettings.recovery.get();
  const endsScenario = ending === "episode" && adjustments.get(SCENARIO_KEY);
  const portable = all.find(({ system }) => canCarryOver(system, ending, pace));
  const carried = adjustments.get(carryOverKey(actor)) ? portable : undefined;
  const removals = all
    .filter((consequence) => consequence !== carried)
    .map((consequence) => ({
      ...removal(
        consequence,
        "FAF.Fate.Ending.heals",
        recovers(consequence.system, endsScenario ? "scenario" : ending, pace),
      ),
      note: recoveryNote(consequence.system),
    }));
  return portable ? [carryOver(actor, portable), ...removals] : removals;
}

function carryOver(actor: Participant, consequence: ItemOf<"consequence">): Proposal {
  const earns = actor.type === "fateCharacter";
  const { name, system } = consequence;
  const line = phrase(earns ? "FAF.Fate.Ending.carriedForPoint" : "FAF.Fate.Ending.carried", { name });
  return {
    key: carryOverKey(actor),
    line,
    note: phrase("FAF.Fate.Ending.carryWhen"),
    chosen: false,
    secret: system.hidden,
    settles: consequence,
    apply(changes) {
      changes
        .item(consequence, { label: null, secret: system.hidden })
        .set("system.severity", CARRY_OVER.severity, { label: line })
        .set("system.age", CARRY_OVER.age)
        .set("system.carriedOver", true)
        .set("system.fresh", false);
      if (earns) changes.narrowTo(actor).add("system.fatePoints", CARRY_OVER.points);
    },
  };
}

/** Boosts and what play made go with the scene. What the GM wrote for the scene stays on it. */
function passingAspects(actor: Participant | FateScene): Proposal[] {
  return actor.system.aspects.flatMap((aspect) => {
    const { kind, creator } = aspect.system;
    if (kind === "boost") return removal(aspect, "FAF.Fate.Ending.boostGoes", true);
    if (kind !== "situation") return [];
    return removal(
      aspect,
      "FAF.Fate.Ending.aspectGoes",
      creator !== null || isParticipant(actor) || actor.system.span === "episode",
    );
  });
}

function removal(item: ItemOf<"aspect" | "consequence">, lineKey: string, chosen: boolean): Proposal {
  const secret = item.system.hidden;
  return {
    key: item.uuid,
    line: phrase(lineKey, { name: item.name }),
    chosen,
    secret,
    settles: item,
    apply: (changes) => changes.deleteItem(item, { secret }),
  };
}
