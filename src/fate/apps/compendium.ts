/** What the picker and the first run make of the game's compendium entries. */
import { copyInWorld, importActor, packEntries } from "../../core/catalogue.ts";
import { isActor, isItem } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { newQueue } from "../../lib/async.ts";
import type { ItemDescription } from "../../ui/ruleset.ts";
import { importedFrom } from "../data/cast.ts";
import { addNpc, openScene } from "../requests/scenes.ts";
import { scopeOf } from "../rules/stunts.ts";
import type { Side } from "../rules/terms.ts";

export function describe(item: Item): ItemDescription {
  const kind = t("FAF.Habits.Picker.kind");
  if (isItem(item, "stunt")) {
    const { approach, action } = scopeOf(item.system.known);
    const facets = {
      [kind]: t(`FAF.Fate.Stunt.Kind.${item.system.kind}`),
      [t("FAF.Habits.Picker.approach")]: approach && t(`FAF.Fate.Approach.${approach}`),
      [t("FAF.Habits.Picker.action")]: action && t(`FAF.Fate.Action.${action}`),
    };
    return { summary: item.system.sentence, facets };
  }
  if (isItem(item, "consequence")) {
    return {
      summary: "",
      facets: { [t("FAF.Habits.Picker.severity")]: t(`FAF.Fate.Severity.${item.system.severity}`) },
    };
  }
  return {
    summary: "",
    facets: isItem(item, "aspect") ? { [kind]: t(`FAF.Fate.AspectKind.${item.system.kind}`) } : {},
  };
}

/** Puts an NPC in a scene. One who is `recurring` becomes one person, and comes from a compendium only once. */
export async function castNpc(scene: Actor, uuid: string, side: Side, recurring = false): Promise<unknown> {
  let npc: unknown = importedFrom(uuid) ?? (await foundry.utils.fromUuid(uuid));
  if (!isActor(npc, "fateNpc")) throw new Refusal("FAF.Refusal.actorGone");
  const linked = { prototypeToken: { actorLink: true } };
  if (npc.pack && (recurring || npc.prototypeToken.actorLink)) npc = await importActor(npc, linked);
  else if (recurring) await npc.update(linked);
  return addNpc.send({ scene: scene.uuid, npc: (npc as Actor).uuid, side });
}

const inTurn = newQueue();

/** A scene from a compendium brings its NPCs along. */
export function bringCasts(): void {
  Hooks.on("createActor", (scene, _options, userId) => {
    if (!isActor(scene, "fateScene") || scene.pack || userId !== game.userId) return;
    for (const { actor, side } of scene.system.cast)
      if (side && actor?.startsWith("Compendium."))
        void attempt(() => inTurn(() => castNpc(scene, actor, side)));
  });
}

/** The evening's scenes, with the first one begun. Those that the world has are left as they are. */
export async function prepareOpening(): Promise<void> {
  const entries = (await packEntries<Actor>("fate-npcs")).filter(({ type }) => type === "fateScene");
  const added: (Actor | null)[] = [];
  for (const entry of entries) added.push(copyInWorld(entry) ? null : await importActor(entry));
  const [first] = added;
  await inTurn(() => first && openScene.send({ scene: first.uuid }));
}
