/** A player character's contacts: adding one, and asking one for a favour. */
import { findActor, isActor, itemsOf, referenceTo } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { wrongDrop } from "../../ui/sheets/drag-drop.ts";
import { appendItem } from "../../ui/sheets/items.ts";
import { identify, npcOf } from "../data/parties.ts";
import { visibleActors, type Character } from "../data/people.ts";
import { copyOf, loadItem } from "../data/playbook.ts";
import { askFavour } from "../requests/contacts.ts";
import { askReason, catalogueOf, pickOne } from "./dialogs/prompts.ts";

export async function pickContact(character: Character): Promise<void> {
  const strangers = visibleActors("mafiaNpc").filter((npc) => !isContactOf(character, npc));
  const picked = await pickOne("contact", [...strangers, ...catalogueOf("contact")]);
  const [npc, contact] = [findActor(picked), await loadItem(picked, "contact")];
  if (npc) await addContact(character, npc);
  else if (contact) await appendItem(character, copyOf(contact));
}

/** An NPC from a compendium gives a contact with no actor behind it. */
export async function addContact(character: Character, npc: Actor): Promise<void> {
  if (!isActor(npc, "mafiaNpc")) throw wrongDrop(npc, character);
  const { uuid, name } = referenceTo(npc);
  if (isContactOf(character, npc)) throw new Refusal("FAF.Mafia.Contact.known", { name });
  const { rank, occupation } = npc.system;
  const system = { rank, occupation, actor: npc.pack ? null : uuid };
  await appendItem(character, { type: "contact", name, img: npc.img, system });
}

function isContactOf(character: Character, npc: Actor): boolean {
  return itemsOf(character, "contact").some((contact) =>
    npc.pack ? contact.name === npc.name : npcOf(contact)?.uuid === identify(referenceTo(npc)).uuid,
  );
}

export async function askContact(contact: Item): Promise<void> {
  await askReason({
    title: `${t("FAF.Mafia.Contact.ask")}: ${contact.name}`,
    intro: t("FAF.Mafia.Contact.intro"),
    prompt: t("FAF.Mafia.Contact.wish"),
    submit: t("FAF.Mafia.Contact.submit"),
    icon: "fa-phone",
    act: (wish) => askFavour.send({ contact: contact.uuid, wish }),
  });
}
