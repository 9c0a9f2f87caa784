/** What a new Fate character is checked against, and what of it the GM approves. */
import { isActor, isItem, itemsOf } from "../../core/documents.ts";
import { listOf, t } from "../../core/i18n.ts";
import { signed } from "../../lib/numbers.ts";
import type { ApplicationRules, Check } from "../../table/data/application.ts";
import type { Character } from "../data/cast.ts";
import { startingApproaches } from "../data/settings.ts";
import { checklist, dueRefresh } from "../rules/creation.ts";
import { missingLimits } from "../rules/stunts.ts";
import { LASTING_KINDS } from "../rules/terms.ts";

export const application: Omit<ApplicationRules, "form"> = {
  checks: (actor) => (isActor(actor, "fateCharacter") ? creationChecks(actor) : []),
  ratings: "approaches",
  reviews: (item) =>
    isItem(item, "aspect") ? LASTING_KINDS.some((kind) => kind === item.system.kind) : item.type === "stunt",
  listed: "stunt",
};

export function creationChecks(character: Character): Check[] {
  const { aspects, approaches, refresh } = character.system;
  const stunts = itemsOf(character, "stunt");
  const kinds = aspects.map(({ system }) => system.kind);
  const met = checklist({ aspects: kinds, approaches, stunts: stunts.length, refresh }, startingApproaches());
  const data = { array: startingApproaches().map(signed).join(", "), refresh: dueRefresh(stunts.length) };
  const tooWide = stunts.flatMap(({ name, system }) => {
    const missing = listOf(missingLimits(system).map((limit) => t(`FAF.Fate.Checklist.Limit.${limit}`)));
    return missing ? { text: t("FAF.Fate.Checklist.tooWide", { name, missing }), done: false } : [];
  });
  const rules = Object.entries(met).map(([rule, done]) => ({
    text: t(`FAF.Fate.Checklist.Rule.${rule}`, data),
    done,
  }));
  return [...rules, ...tooWide];
}
