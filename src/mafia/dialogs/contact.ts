import { t } from "../../foundry/text.ts";
import { askFavour } from "../commands/ask-favour.ts";
import { askReason } from "./reason.ts";

export async function askContact(contact: Item): Promise<void> {
  const wish = await askReason({
    title: `${t("FAF.Mafia.Contact.ask")}: ${contact.name}`,
    intro: t("FAF.Mafia.Contact.intro"),
    prompt: t("FAF.Mafia.Contact.wish"),
    submit: t("FAF.Mafia.Contact.submit"),
    icon: "fa-phone",
  });
  if (wish !== null) await askFavour.send({ contact: contact.uuid, wish });
}
