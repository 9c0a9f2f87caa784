/** The click route for whatever can be dropped on the family's sheets. */
import { packedEntries, worldItems, type CatalogueEntry } from "../../foundry/catalogue.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import { askForm } from "../../foundry/windows/dialogs.ts";

type Kind = "playbook" | "contact" | "member";

/** Resolves to the UUID of the chosen entry. */
export async function pickOne(kind: Kind, entries: CatalogueEntry[]): Promise<string | null> {
  if (entries.length === 0) throw new Refusal(`FAF.Mafia.Pick.None.${kind}`);
  const title = t(`FAF.Mafia.Pick.Title.${kind}`);
  const answer = await askForm<{ picked: string | null }>({
    game: "mafia",
    title,
    submit: t("FAF.Mafia.Pick.submit"),
    template: "mafia/dialogs/pick",
    context: { title, entries: entries.map(({ uuid, name, img }) => ({ value: uuid, label: name, img })) },
    validate: ({ picked }) => (picked ? null : t("FAF.Mafia.Pick.nothing")),
  });
  return answer?.picked ?? null;
}

export function catalogueOf(type: "playbook" | "contact"): CatalogueEntry[] {
  return [...worldItems(type), ...packedEntries(type)];
}
