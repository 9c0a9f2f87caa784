/** Debts and payments on any sheet, and a player character's respect, contacts and funds. */
import { findActor, isActor, itemsOf, referenceTo, type ItemOf } from "../../core/documents.ts";
import { language, t } from "../../core/i18n.ts";
import { openSheet } from "../../ui/sheets/items.ts";
import type { Button, Maybe, Tone } from "../../ui/windows/parts.ts";
import type { Actions, AnyWindow } from "../../ui/windows/window.ts";
import { hasAdvance } from "../data/character.ts";
import { debtsOf } from "../data/debts.ts";
import { crewsOf, trusteesOf, type Holder } from "../data/funds.ts";
import { mentions } from "../data/mentions.ts";
import { identify } from "../data/parties.ts";
import { PARTY_TYPES, type Character, type Crew } from "../data/people.ts";
import { playbookOf, type Playbook } from "../data/playbook.ts";
import type { Pair } from "../rules/debts.ts";
import {
  contactsToName,
  isFamilyDecision,
  isLeadership,
  RESPECT_STEPS,
  respectObstacle,
} from "../rules/standing.ts";
import { debtRow, takeStep, type DebtRow } from "./debts.ts";

const ICONS = { suspect: "fa-user-secret", restore: "fa-hand-holding-heart", exile: "fa-door-open" };
const TONES = { suspect: "mixed", restore: "good", exile: "bad" } as const;
const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 } as const;

export type DebtsView = { owes: DebtRow[]; owed: DebtRow[] };
export type RespectView = {
  tone: Tone;
  standing: string;
  since: Maybe<string>;
  conditions: Maybe<string>;
  steps: Button[];
};

export interface TiesView {
  playbook: Maybe<Playbook>;
  advance: Maybe<string>;
  respect: RespectView;
  contacts: { item: ItemOf<"contact">; about: string; leads: boolean }[];
  unnamed: Maybe<string>;
  funds: { crew: Crew; sum: Maybe<string>; open: boolean }[];
}

export function debtsContext(actor: Actor): DebtsView {
  const debts = debtsOf(actor);
  const { uuid } = identify(referenceTo(actor));
  return {
    owes: debts.filter(({ debtor }) => debtor.uuid === uuid).map((debt) => debtRow(debt, "creditor")),
    owed: debts.filter(({ creditor }) => creditor.uuid === uuid).map((debt) => debtRow(debt, "debtor")),
  };
}

export function tiesContext(character: Character): TiesView {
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

function holderOf({ subject }: AnyWindow): Holder | undefined {
  const own: unknown = subject;
  return isActor(own, ...PARTY_TYPES) ? own : undefined;
}

function fundAt({ dataset }: HTMLElement): Holder | undefined {
  return findActor(dataset.key, "mafiaCrew") ?? undefined;
}

/** What any sheet or screen does with money and debts. A button's key may name the other side of a payment. */
export const dealingActions: Actions<AnyWindow> = {
  async transfer(_event, target) {
    return (await import("./dialogs/transfer.ts")).askTransfer({ from: holderOf(this), to: fundAt(target) });
  },
  async receive(_event, target) {
    return (await import("./dialogs/transfer.ts")).askTransfer({ from: fundAt(target), to: holderOf(this) });
  },
  async recordFavour() {
    return (await import("./dialogs/favour.ts")).askFavourRecord(holderOf(this));
  },
  debtStep: (_event, { dataset }) => takeStep(dataset.key),
  async mergeDebt(_event, { dataset }) {
    return (await import("./dialogs/favour.ts")).askMerge(JSON.parse(dataset.key ?? "{}") as Pair);
  },
  openActor(_event, { dataset }) {
    const actor = findActor(dataset.key);
    return actor && openSheet(actor);
  },
};

export function respectView(character: Character): RespectView {
  const { respected, suspectSince, status } = character.system;
  const steps = RESPECT_STEPS.filter(
    (step) => !respectObstacle(character.system, step) && (game.user.isGM || !isFamilyDecision(step)),
  );
  const standing = status === "exiled" ? "exile" : respected ? "restore" : "suspect";
  return {
    tone: TONES[standing],
    standing: t(`FAF.Mafia.Respect.Stamp.${standing}`),
    since:
      !respected && suspectSince !== null && t("FAF.Mafia.Respect.since", { ago: timeAgo(suspectSince) }),
    conditions: playbookOf(character)?.system.respect,
    steps: steps.map((key) => ({ key, label: t(`FAF.Mafia.Respect.Step.${key}`), icon: ICONS[key] })),
  };
}

function timeAgo(time: number): string {
  const minutes = (Date.now() - time) / 60_000;
  const unit = (["day", "hour", "minute"] as const).find((each) => minutes >= MINUTES_IN[each]);
  if (!unit) return t("FAF.Mafia.Respect.justNow");
  return new Intl.RelativeTimeFormat(language()).format(-Math.floor(minutes / MINUTES_IN[unit]), unit);
}
