/** Fate's rolls, for the self-check. Only player characters take part, since an NPC would have to join the scene. */
import { itemsOf } from "../core/documents.ts";
import { t } from "../core/i18n.ts";
import type { SampleRoll } from "../self-check/roll-checks.ts";
import { defend, invoke, rollFate, settle, type RollOptions } from "./api.ts";

/** More than any dice can make up for, so that the outcome is known. */
const SURE = 20;

export function sampleRolls(): SampleRoll[] {
  const name = t("FAF.SelfCheck.title");
  const items = [
    { name, type: "aspect" },
    { name, type: "stunt", system: { effect: "bonus", approach: "clever", action: "overcome" } },
  ];
  const roller = { type: "fateCharacter", items };
  const sample = (id: string, rest: Pick<SampleRoll, "play"> & Partial<SampleRoll>): SampleRoll => ({
    id,
    label: t(`FAF.SelfCheck.FateRoll.${id}`),
    roller,
    rolls: 1,
    ...rest,
  });

  return [
    sample("overcome", { play: overcome, rolls: 2, changes: true }),
    sample("advantage", { play: (actor) => roll(actor, { action: "advantage", difficulty: 2 }) }),
    sample("attack", { play: attack, opponent: roller, rolls: 2, changes: true }),
    sample("defend", { play: (actor) => roll(actor, { action: "defend" }) }),
    sample("stunt", { play: (actor) => roll(actor, { stunt: itemsOf(actor, "stunt")[0] }) }),
    ...(["gm", "blind", "self"] as const).map((visibility) =>
      sample(visibility, { play: (actor) => roll(actor, { visibility }), visibility }),
    ),
  ];
}

function roll(actor: Actor, options: RollOptions): Promise<ChatMessage | null> {
  return rollFate(actor, { approach: "clever", target: null, visibility: "public", ...options });
}

async function overcome(actor: Actor): Promise<ChatMessage | null> {
  const card = await roll(actor, { action: "overcome", difficulty: 0, modifier: SURE });
  const [aspect] = itemsOf(actor, "aspect");
  if (!card || !aspect) return null;
  await invoke(card, { actor, aspect, effect: "reroll" });
  return settle(card);
}

/** It misses by so much that the defender gains a boost. */
async function attack(actor: Actor, target: Actor): Promise<ChatMessage | null> {
  const card = await roll(actor, { action: "attack", target, modifier: -SURE });
  if (!card) return null;
  await defend(card, { approach: "quick" });
  return settle(card);
}
