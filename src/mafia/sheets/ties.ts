/** The part of a sheet that looks outwards: debts and funds for anyone, and the rest for a player character. */
import { findActor, itemsOf } from "../../foundry/documents.ts";
import type { Actions } from "../../foundry/windows/window-mixin.ts";
import { openSheet } from "../../foundry/sheets/open-sheet.ts";
import { t } from "../../foundry/text.ts";
import { hasAdvance } from "../family/advances.ts";
import { debtsOf } from "../family/debt-book.ts";
import { debtRow, takeStep } from "../family/debt-view.ts";
import { crewsOf, trusteesOf, type Holder } from "../family/funds.ts";
import { mentions } from "../family/mentions.ts";
import { playbookOf } from "../family/playbooks.ts";
import type { Character } from "../people.ts";
import { contactsToName, isLeadership } from "../rules/contacts.ts";
import { respectView } from "./respect-view.ts";

export function debtsContext(actor: Actor): object {
  const debts = debtsOf(actor);
  return {
    owes: debts.filter(({ debtor }) => debtor.uuid === actor.uuid).map((debt) => debtRow(debt, "creditor")),
    owed: debts.filter(({ creditor }) => creditor.uuid === actor.uuid).map((debt) => debtRow(debt, "debtor")),
  };
}

export function tiesContext(character: Character): object {
  const playbook = playbookOf(character);
  const contacts = itemsOf(character, "contact");
  const unnamed = contactsToName(
    contacts.map(({ system }) => system.rank),
    playbook?.system.contacts,
  );
  const { advances } = character.system;
  return {
    playbook,
    advance: hasAdvance(character) && t("FAF.Mafia.Advance.due", { count: advances }),
    respect: respectView(character),
    contacts: contacts.map((item) => ({
      item,
      about: [t(`FAF.Mafia.Rank.${item.system.rank}`), item.system.occupation].filter(Boolean).join(" · "),
      leads: isLeadership(item.system.rank),
    })),
    unnamed: unnamed > 0 && t("FAF.Mafia.Contact.toName", { count: unnamed }),
    funds: crewsOf(character).map((crew) => ({
      crew,
      sum:
        crew.testUserPermission(game.user, "OBSERVER") &&
        t("FAF.Mafia.Transfer.bucks", { count: crew.system.bucks }),
      open: trusteesOf(crew).includes(character),
    })),
  };
}

/** Whether a change to another actor shows on this one's sheet. */
export function concernsTies(actor: Actor, document: object): boolean {
  if (document instanceof Item) return document.parent !== null && mentions(actor, document.parent);
  return !(document instanceof Actor) || mentions(document, actor) || mentions(actor, document);
}

/** What any sheet or screen does with money and debts. A button's key may name the other side of a payment. */
export function dealingActions(own?: Holder): Actions {
  const transfer = async (from: Holder | undefined, to: Holder | undefined): Promise<void> => {
    const { askTransfer } = await import("../dialogs/transfer.ts");
    await askTransfer({ ...(from && { from }), ...(to && { to }) });
  };
  const keyed = ({ dataset }: HTMLElement): Holder | undefined =>
    findActor(dataset.key, "mafiaCrew") ?? undefined;
  return {
    transfer: (target) => transfer(own, keyed(target)),
    receive: (target) => transfer(keyed(target), own),
    recordFavour: async () => (await import("../dialogs/favour.ts")).askFavourRecord(own),
    debtStep: ({ dataset }) => takeStep(dataset.key),
    openActor({ dataset }) {
      const actor = findActor(dataset.key);
      return actor && openSheet(actor);
    },
  };
}
