import { importActor, packedEntries } from "../../../core/catalogue.ts";
import { findActor, isActor } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { actorsOf } from "../../../table/data/roster.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import { askConfirm, askForm } from "../../../ui/windows/dialogs.ts";
import { documentOptions, optionsOf, type OptionGroup } from "../../../ui/windows/parts.ts";
import {
  castOf,
  importedFrom,
  isInCast,
  isIndividual,
  requireParticipant,
  stageOf,
  type FateScene,
} from "../../data/cast.ts";
import { addNewNpc, addNpc, setSide } from "../../requests/scenes.ts";
import { SIDES, type Side } from "../../rules/terms.ts";

interface NpcForm {
  /** Empty for a new NPC. */
  npc: string;
  name?: string;
  side: Side;
  recurring?: boolean;
}

/** Adds an NPC to the cast: from the map, the world or a compendium, or a new one by its name. */
export async function askNpc(scene: FateScene): Promise<void> {
  const sources = npcSources(scene);
  const form = await askForm<NpcForm>({
    game: "fate",
    title: t("FAF.Fate.Cast.add"),
    submit: t("FAF.Fate.Cast.submit"),
    template: "fate/dialogs/add-npc",
    context: (values) => ({
      sources,
      isNew: !values?.npc,
      isPattern: values?.npc && !isIndividual(findActor(values.npc)),
      sides: optionsOf(SIDES, (side) => `FAF.Fate.Side.${side}`),
    }),
    async act({ npc, name = "", side, recurring: isRecurring }) {
      if (!npc) return addNewNpc.send({ scene: scene.uuid, name, side });
      return addNpc.send({ scene: scene.uuid, npc: isRecurring ? await recurring(npc) : npc, side });
    },
  });
  if (!form || form.npc) return;
  const newcomer = castOf(stageOf(scene)).at(-1)?.actor;
  if (newcomer?.type === "fateNpc") await openSheet(newcomer, { editing: true });
}

/** Makes one person of a pattern, by linking its tokens. One from a compendium comes into the world, once. */
async function recurring(uuid: string): Promise<string> {
  const npc: unknown = await foundry.utils.fromUuid(uuid);
  if (!isActor(npc, "fateNpc")) throw new Refusal("FAF.Refusal.actorGone");
  const linked = { prototypeToken: { actorLink: true } };
  if (npc.pack) return (importedFrom(uuid) ?? (await importActor(npc, linked))).uuid;
  await npc.update(linked);
  return uuid;
}

function npcSources(scene: FateScene): OptionGroup[] {
  const isCandidate = (actor: unknown): boolean =>
    isActor(actor, "fateNpc") &&
    (actor.isToken || !actor.system.copyOf || actor.system.consequences.length > 0) &&
    !isInCast(actor, stageOf(scene));
  const tokens = game.scenes.viewed?.tokens.contents ?? [];
  const onMap = tokens.flatMap(({ name, actor }) =>
    actor?.isToken && isCandidate(actor) ? { name, uuid: actor.uuid } : [],
  );
  return [
    { title: t("FAF.Fate.Source.map"), options: documentOptions(onMap) },
    { title: t("FAF.Fate.Source.world"), options: documentOptions(game.actors.filter(isCandidate)) },
    { title: t("FAF.Fate.Source.packs"), options: documentOptions(packedEntries("fateNpc")) },
  ];
}

/** A copy that was made for this scene alone has no use outside it, so the GM is asked to delete it too. */
export async function takeOut(scene: FateScene, uuid: string | undefined): Promise<void> {
  const actor = requireParticipant(uuid);
  const isCopy = actor.type === "fateNpc" && actor.system.copyOf !== null && !actor.isToken;
  const isSpare =
    isCopy && actorsOf("fateScene").every((other) => other === scene || !isInCast(actor, stageOf(other)));
  await setSide.send({ scene: scene.uuid, actor: actor.uuid, side: null });
  if (!isSpare) return;
  const confirmed = await askConfirm({
    game: "fate",
    title: t("FAF.Fate.Cast.deleteCopy"),
    text: t("FAF.Fate.Cast.deleteCopyText", { name: actor.name }),
    submit: t("FAF.Fate.Cast.deleteCopy"),
    icon: "fa-trash-can",
    danger: true,
  });
  if (confirmed) await game.actors.get(actor.id ?? "")?.delete();
}
