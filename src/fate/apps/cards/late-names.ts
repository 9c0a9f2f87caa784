/** A name that was still being typed when someone else settled the roll. Its field stays, and now renames. */
import { t } from "../../../core/i18n.ts";
import { forgetDraft, viewerOf } from "../../../ui/cards/viewer.ts";
import type { FormValues } from "../../../ui/windows/controls.ts";
import { mayRename, type AnyAspect } from "../../data/names.ts";
import type { RollCard } from "../../data/roll-card.ts";
import { aspectsMadeBy, renameAspect } from "../../requests/rename.ts";

export interface LateName {
  field: string;
  label: string;
  aspect: AnyAspect;
}

/** The fields in which the aspect could be named before it was made. */
function fieldsFor(aspect: AnyAspect, made: AnyAspect[]): string[] {
  if (aspect.type === "aspect") return ["aspectName"];
  const { severity } = aspect.system;
  const alike = made.filter((each) => each.type === "consequence" && each.system.severity === severity);
  return [`${severity}${alike.indexOf(aspect)}-name`, "consequenceName"];
}

function isOther(typed: unknown, { name }: AnyAspect): boolean {
  return typeof typed === "string" && typed.trim() !== name;
}

export function lateNames(card: RollCard, draft: FormValues): LateName[] {
  const made = aspectsMadeBy(card).filter((aspect) => mayRename(game.user, aspect));
  return made.flatMap((aspect) => {
    const field = fieldsFor(aspect, made).find((each) => isOther(draft[each], aspect));
    return field ? { field, label: t("FAF.Fate.NewAspect.rename", { name: aspect.name }), aspect } : [];
  });
}

export async function saveLateNames(card: RollCard, form: FormValues): Promise<void> {
  for (const { field, aspect } of lateNames(card, viewerOf(card.id).draft)) {
    const name = (form[field] as string | undefined)?.trim();
    if (name) await renameAspect.send({ aspect: aspect.uuid, name });
  }
}

/** For the reader's own step, which takes the typed names with it. */
export async function withNames(card: RollCard, step: Promise<unknown>): Promise<void> {
  await step;
  for (const field of Object.keys(viewerOf(card.id).draft))
    if (/name$/i.test(field)) forgetDraft(card.id, field);
}
