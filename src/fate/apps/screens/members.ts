/** The people on the GM's screen: the player characters, and the opposition with all that it takes to roll for them. */
import { itemsOf, nameOf, type ActorOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import type { Button, Maybe } from "../../../ui/windows/parts.ts";
import { defend, rollFate, type Posted, type RollOptions } from "../../api.ts";
import { isInCast, sideOf, type Character, type Participant } from "../../data/cast.ts";
import { rollAwaiting } from "../../data/open-rolls.ts";
import { fateSettings } from "../../data/settings.ts";
import { isRolled, scopeOf } from "../../rules/stunts.ts";
import type { Method } from "../../rules/terms.ts";
import { aspectViews, consequenceViews, stressView, type AspectView, type StressView } from "../aspects.ts";
import { methodButtons, type MethodButton } from "../cards/steps.ts";
import { promptRoll, useStunt } from "../dialogs/roll.ts";

interface MemberView {
  actor: Participant;
  name: string;
  place: string;
  out: Maybe<string>;
  stress: StressView;
  consequences: AspectView[];
  aspects: AspectView[];
}

export interface CharacterView extends MemberView {
  absent: boolean;
  purse: { points: number; note: string; unspent: boolean };
}

export interface NpcView extends MemberView {
  /** Says whose roll its approaches will now defend against. */
  defending: Maybe<string>;
  methods: MethodButton[];
  stunts: Button[];
}

function memberView(actor: Participant): MemberView {
  const { status } = actor.system;
  const consequences = consequenceViews(actor);
  return {
    actor,
    name: nameOf(actor),
    place: t(isInCast(actor) ? `FAF.Fate.Side.${sideOf(actor)}` : "FAF.Fate.Cast.absent"),
    out: status !== "active" && t(`FAF.Fate.Status.${status}`),
    stress: stressView(actor),
    consequences,
    aspects: [...aspectViews(actor), ...consequences],
  };
}

export function characterView(actor: Character): CharacterView {
  const { fatePoints: points, refresh, wallet, advancements } = actor.system;
  const note = t(`FAF.Fate.Screen.${fateSettings.wallet.get() ? "purse" : "purseNoWallet"}`, {
    refresh,
    wallet,
  });
  const purse = { points, note, unspent: advancements.some(({ spent }) => !spent) };
  return { ...memberView(actor), absent: !isInCast(actor), purse };
}

export function npcView(actor: ActorOf<"fateNpc">): NpcView {
  const attack = rollAwaiting(actor);
  return {
    ...memberView(actor),
    defending: attack && t("FAF.Fate.Screen.defending", { name: attack.actor.name }),
    methods: methodButtons(actor),
    stunts: itemsOf(actor, "stunt").map(({ uuid, name, system }) => ({
      key: uuid,
      label: name,
      hint: system.sentence,
      disabled: !system.usable,
    })),
  };
}

/** An approach answers the roll that waits for the NPC. Otherwise it attacks the target, if one is picked. */
export function rollNpc(
  npc: Participant,
  approach: Method,
  target: Participant | null,
  ask: boolean,
): Posted {
  const attack = !ask && rollAwaiting(npc);
  if (attack) return defend(attack.parent, { approach });
  const aimed: RollOptions = target && target !== npc ? { target, action: "attack" } : {};
  return (ask ? promptRoll : rollFate)(npc, { approach, ...aimed });
}

/** A stunt that can attack does so, if a target is picked. */
export function useNpcStunt(
  npc: Participant,
  uuid: string | undefined,
  target: Participant | null,
  ask: boolean,
): Posted | undefined {
  const stunt = itemsOf(npc, "stunt").find((each) => each.uuid === uuid);
  if (!stunt) return undefined;
  const { known } = stunt.system;
  const { approach, action } = scopeOf(known);
  const attacks = target && target !== npc && isRolled(known) && (action ?? "attack") === "attack";
  if (!attacks) return useStunt(stunt, { ask });
  return (ask || !approach ? promptRoll : rollFate)(npc, { stunt, target, action: "attack" });
}
