import { packedEntries } from "../../../core/catalogue.ts";
import { findActor, isActor } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { actorsOf } from "../../../table/data/roster.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import { askConfirm, askForm } from "../../../ui/windows/dialogs.ts";
import { documentOptions, optionsOf, type OptionGroup } from "../../../ui/windows/parts.ts";
import {
  importedFrom,
  isInCast,
  isIndividual,
  peopleIn,
  requireParticipant,
  stageOf,
  type FateScene,
} from "../../data/cast.ts";
import { addNewNpc, setSide } from "../../requests/scenes.ts";
import { SIDES, type Side } from "../../rules/terms.ts";
import { castNpc } from "../compendium.ts";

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
      isPattern: values?.npc && !isIndividual(importedFrom(values.npc) ?? findActor(values.npc)),
      sides: optionsOf(SIDES, (side) => `FAF.Fate.Side.${side}`),
    }),
    act: ({ npc, name = "", side, recurring }) =>
      npc ? castNpc(scene, npc, side, recurring) : addNewNpc.send({ scene: scene.uuid, name, side }),
  });
  if (!form || form.npc) return;
  const newcomer = peopleIn(stageOf(scene)).at(-1);
  if (newcomer?.type === "fateNpc") await openSheet(newcomer, { editing: true });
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
  const isUnused =
    isCopy && actorsOf("fateScene").every((other) => other === scene || !isInCast(actor, stageOf(other)));
  await setSide.send({ scene: scene.uuid, actor: actor.uuid, side: null });
  if (!isUnused) return;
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
