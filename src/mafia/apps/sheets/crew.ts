import { findActor, isActor } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import type { Reference } from "../../../lib/reference.ts";
import { historyOf, type HistoryRow } from "../../../requests/history.ts";
import { BaseActorSheet, HISTORY_TAB, type ActorSheetContext } from "../../../ui/sheets/actor-sheet.ts";
import { wrongDrop } from "../../../ui/sheets/drag-drop.ts";
import type { Maybe } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { maySpend } from "../../data/funds.ts";
import { lostMember } from "../../data/parties.ts";
import { findPerson, visibleActors, type Crew } from "../../data/people.ts";
import { playbookOf } from "../../data/playbook.ts";
import { shutOut } from "../../hooks.ts";
import { setMember, type MemberStep } from "../../requests/crew.ts";
import { pickOne } from "../dialogs/prompts.ts";
import { partyView, type PartyView } from "../parties.ts";
import { concernsTies, dealingActions, debtsContext, type DebtsView } from "../ties.ts";

const RECENT_ENTRIES = 5;

interface CrewContext extends ActorSheetContext {
  members: MemberView[];
  mayDraw: boolean;
  recent: HistoryRow[];
  debts: DebtsView;
}

export class CrewSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 720, height: 660 },
    actions: guarded<CrewSheet>({
      ...dealingActions,
      openFund(_event, { dataset }) {
        return this.#setMember(dataset.key, "open");
      },
      closeFund(_event, { dataset }) {
        return this.#setMember(dataset.key, "close");
      },
      dismiss(_event, { dataset }) {
        return this.#dismiss(dataset.key);
      },
      relink(_event, { dataset }) {
        return this.#setMember(dataset.key, "relink");
      },
      recruit() {
        return this.#recruit();
      },
      async rewardJob() {
        return (await import("../dialogs/to-characters.ts")).askJob(null, this.actor);
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("mafia/sheets/crew") } };

  static override TABS = {
    primary: {
      initial: "crew",
      tabs: [
        { id: "crew", label: "FAF.Mafia.Crew.page", icon: "fa-people-group" },
        { id: "debts", label: "FAF.Mafia.Debt.title", icon: "fa-handshake" },
        { id: "notes", label: "FAF.Mafia.Crew.FIELDS.notes.label", icon: "fa-pen-nib" },
        HISTORY_TAB,
      ],
    },
  };

  declare readonly actor: Crew;

  protected override readonly watched = ["Actor", "Item"] as const;

  protected override concerns(document: object): boolean {
    return concernsTies(this.document, document);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<CrewContext> {
    return {
      ...(await super._prepareContext(options)),
      members: this.actor.system.members.map((member, _, all) => memberView(member, all)),
      mayDraw: maySpend(game.user, this.actor),
      recent: historyOf(this.document, RECENT_ENTRIES),
      debts: debtsContext(this.document),
    };
  }

  protected override async onDropActor(actor: Actor): Promise<void> {
    const { uuid } = actor;
    if (!isActor(actor, "mafiaCharacter", "mafiaNpc")) throw wrongDrop(actor, this.document);
    await this.#setMember(uuid, "join");
  }

  async #setMember(member: string | undefined, step: MemberStep): Promise<void> {
    await setMember.send({ crew: this.document.uuid, member: member ?? "", step });
  }

  async #recruit(): Promise<void> {
    const members = new Set(this.actor.system.members.map(({ uuid }) => uuid));
    const outsiders = visibleActors("mafiaCharacter", "mafiaNpc").filter(({ uuid }) => !members.has(uuid));
    const picked = await pickOne("member", outsiders);
    if (picked) await this.#setMember(picked, "join");
  }

  async #dismiss(member: string | undefined): Promise<void> {
    await this.#setMember(member, "leave");
    const former = findActor(member);
    if (former) await shutOut(this.actor, former);
  }
}

interface MemberView extends PartyView {
  key: string;
  lost: boolean;
  opens: Maybe<boolean>;
  role: Maybe<string>;
  status: Maybe<string>;
  suspect: boolean;
  mayDraw: boolean;
  entitled: Maybe<boolean>;
}

function memberView({ mayDraw, ...member }: Reference & { mayDraw: boolean }, all: Reference[]): MemberView {
  const person = findPerson(member.uuid);
  const playbook = person && playbookOf(person);
  const known = person && (person.visible || person.type === "mafiaCharacter") ? person : null;
  const status = known?.system.status ?? "active";
  return {
    ...partyView(member),
    key: member.uuid ?? member.name,
    lost: lostMember(member, all) !== null,
    opens: person?.visible,
    role: isActor(known, "mafiaNpc") ? t(`FAF.Mafia.Rank.${known.system.rank}`) : playbook?.name,
    status: status !== "active" && t(`FAF.Mafia.Status.${status}`),
    suspect: isActor(known, "mafiaCharacter") && !known.system.respected,
    mayDraw,
    entitled: !mayDraw && playbook?.system.fundAccess,
  };
}
