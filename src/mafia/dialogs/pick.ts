/** The click route for whatever can be dropped on the family's sheets. */
import { Refusal } from "../../foundry/refusal.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { language, t } from "../../foundry/text.ts";
import { askForm } from "../../foundry/windows/dialogs.ts";

interface Entry {
  uuid: string;
  name: string;
  type?: string;
  img?: string | null;
}

type Kind = "playbook" | "move" | "contact" | "member";

/** Resolves to the UUID of the chosen entry. */
export async function pickOne(kind: Kind, entries: Entry[]): Promise<string | null> {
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

/** The world's items of a type, and those of the compendia that are not in another language. */
export function catalogueOf(type: "playbook" | "move"): Entry[] {
  const packs = game.packs.filter((pack) => {
    const lang: unknown = foundry.utils.getProperty(pack.metadata, `flags.${SYSTEM_ID}.lang`);
    return pack.documentName === "Item" && pack.visible && (lang ?? language()) === language();
  });
  const entries = [
    ...game.items.filter((item) => item.visible),
    ...packs.flatMap((pack) => pack.index.contents),
  ];
  return (entries as Entry[])
    .filter((entry) => entry.type === type)
    .sort((first, second) => first.name.localeCompare(second.name));
}
