/** What the picker and the first run make of the game's compendium entries. */
import { importActor, packEntries } from "../../core/catalogue.ts";
import { isItem } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import type { ItemDescription } from "../../ui/ruleset.ts";
import { openScene } from "../requests/scenes.ts";
import { scopeOf } from "../rules/stunts.ts";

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

export async function prepareOpening(): Promise<void> {
  const entry = (await packEntries<Actor>("fate-npcs")).find(({ type }) => type === "fateScene");
  if (entry) await openScene.send({ scene: (await importActor(entry)).uuid });
}
