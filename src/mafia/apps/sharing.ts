/** Tells the GM when the players cannot read a move or a playbook, and lets them. */
import { write } from "../../core/documents.ts";
import { listOf, t } from "../../core/i18n.ts";

export function unsharedNotice(items: Item[]): string | null {
  const names = hiddenFromPlayers(items).map(({ name }) => name);
  return names.length > 0 ? t("FAF.Mafia.Playbook.unshared", { names: listOf(names) }) : null;
}

function hiddenFromPlayers(items: Item[]): Item[] {
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const isHidden = ({ pack, parent, ownership }: Item): boolean =>
    !pack && !parent && (ownership.default ?? 0) < OBSERVER;
  return game.user.isGM ? items.filter(isHidden) : [];
}

export async function showToPlayers(items: Item[]): Promise<void> {
  for (const item of hiddenFromPlayers(items))
    await write(item, { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER });
}
