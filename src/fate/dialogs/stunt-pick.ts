/** Choosing a stunt in the advancement dialog: a ready one by its UUID, or one's own by its name. */
import { packedEntries, worldItems } from "../../foundry/catalogue.ts";
import { isItem, type ItemOf } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import type { StuntData } from "../commands/advance.ts";
import { documentOptions } from "./document-options.ts";

export const OWN_STUNT = "own";

export interface StuntPick {
  /** A UUID, `OWN_STUNT`, or empty for none. */
  source: string;
  name?: string;
}

export function stuntSources(): object[] {
  return [
    {
      title: t("FAF.Fate.Source.world"),
      options: documentOptions(worldItems("stunt")),
    },
    { title: t("FAF.Fate.Source.packs"), options: documentOptions(packedEntries("stunt")) },
  ];
}

export async function stuntPickView(pick: StuntPick | undefined): Promise<object> {
  return { isOwn: pick?.source === OWN_STUNT, sentence: (await readyStunt(pick))?.system.sentence };
}

export async function stuntDataOf(pick: StuntPick): Promise<StuntData> {
  if (pick.source === OWN_STUNT) return { name: pick.name ?? "" };
  const stunt = await readyStunt(pick);
  if (!stunt) throw new Refusal("FAF.Refusal.itemGone");
  return { name: stunt.name, img: stunt.img ?? undefined, system: { ...stunt.system.toObject() } };
}

async function readyStunt(pick: StuntPick | undefined): Promise<ItemOf<"stunt"> | null> {
  const found: unknown =
    pick?.source && pick.source !== OWN_STUNT && (await foundry.utils.fromUuid(pick.source));
  return isItem(found, "stunt") ? found : null;
}
