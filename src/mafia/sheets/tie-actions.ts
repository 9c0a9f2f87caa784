/** What a player character's sheet does with contacts, playbooks, respect and advances. */
import { findActor, isActor, itemsOf } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Actions } from "../../foundry/windows/window-mixin.ts";
import { wrongDrop } from "../../foundry/sheets/drag-drop.ts";
import { nextSort } from "../../foundry/sheets/item-order.ts";
import { chooseAdvance } from "../family/advances.ts";
import { visibleActors } from "../family/parties.ts";
import { copyOf, loadItem, type Playbook } from "../family/playbooks.ts";
import { referenceTo, type Character } from "../people.ts";
import type { RespectStep } from "../rules/respect.ts";
import { dealingActions } from "./ties.ts";

export function tieActions(character: Character, itemAt: (target: Element) => Item): Actions {
  return {
    ...dealingActions(character),
    chooseAdvance: () => chooseAdvance(character),
    choosePlaybook: async () => (await import("../dialogs/playbook.ts")).choosePlaybook(character),
    askContact: async (target) => (await import("../dialogs/contact.ts")).askContact(itemAt(target)),
    changeRespect: async ({ dataset }) =>
      (await import("../dialogs/respect.ts")).askRespect(character, dataset.key as RespectStep),
    async pickContact() {
      const { catalogueOf, pickOne } = await import("../dialogs/pick.ts");
      const strangers = visibleActors("mafiaNpc").filter((npc) => !isContactOf(character, npc));
      const picked = await pickOne("contact", [...strangers, ...catalogueOf("contact")]);
      const [npc, contact] = [findActor(picked), await loadItem(picked, "contact")];
      if (npc) await addContact(character, npc);
      else if (contact) await createContact(character, copyOf(contact));
    },
  };
}

export async function dropPlaybook(character: Character, playbook: Playbook): Promise<void> {
  if (playbook.parent?.uuid === character.uuid) return;
  const { askPlaybook } = await import("../dialogs/playbook.ts");
  await askPlaybook(character, playbook);
}

/** An NPC from a compendium gives a contact with no actor behind it. */
export async function addContact(character: Character, npc: Actor): Promise<void> {
  if (!isActor(npc, "mafiaNpc")) throw wrongDrop(npc, character);
  const { uuid, name } = referenceTo(npc);
  if (isContactOf(character, npc)) throw new Refusal("FAF.Mafia.Contact.known", { name });
  const { rank, occupation } = npc.system;
  const system = { rank, occupation, actor: npc.pack ? null : uuid };
  await createContact(character, { type: "contact", name, img: npc.img, system });
}

async function createContact(character: Character, data: object): Promise<void> {
  const sorted = { ...data, sort: nextSort(character) } as Item.CreateData;
  await character.createEmbeddedDocuments("Item", [sorted]);
}

function isContactOf(character: Character, npc: Actor): boolean {
  return itemsOf(character, "contact").some(({ name, system }) =>
    npc.pack ? name === npc.name : system.actor === npc.uuid,
  );
}
