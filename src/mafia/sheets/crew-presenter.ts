import { historyOf } from "../../commands/history.ts";
import { findActor, isActor } from "../../foundry/documents.ts";
import {
  ActorPresenter,
  historyPage,
  type Actions,
  type Page,
} from "../../foundry/sheets/actor-presenter.ts";
import { wrongDrop } from "../../foundry/sheets/drag-drop.ts";
import { t } from "../../foundry/text.ts";
import type { MemberStep } from "../commands/set-member.ts";
import { maySpend } from "../family/funds.ts";
import { shutOut } from "../family/observers.ts";
import { partyView, visibleActors, type Crew } from "../family/parties.ts";
import { playbookOf } from "../family/playbooks.ts";
import { send } from "../on-demand.ts";
import { findPerson } from "../people.ts";
import type { Party } from "../rules/debts.ts";
import { concernsTies, dealingActions, debtsContext } from "./ties.ts";

const RECENT_ENTRIES = 5;

export class CrewPresenter extends ActorPresenter<Crew> {
  override readonly watched = ["Actor", "Item"] as const;

  override concerns(document: object): boolean {
    return concernsTies(this.document, document);
  }

  override pages(): Page[] {
    return [
      { id: "crew", label: t("FAF.Mafia.Crew.page"), icon: "fa-people-group" },
      { id: "debts", label: t("FAF.Mafia.Debt.title"), icon: "fa-handshake" },
      { id: "notes", label: t("FAF.Mafia.Crew.FIELDS.notes.label"), icon: "fa-pen-nib" },
      historyPage(),
    ];
  }

  protected override context(): object {
    return {
      members: this.actor.system.members.map(memberView),
      mayDraw: maySpend(game.user, this.actor),
      recent: historyOf(this.document, RECENT_ENTRIES),
      debts: debtsContext(this.document),
    };
  }

  override actions(): Actions {
    return {
      ...super.actions(),
      ...dealingActions(this.actor),
      openFund: ({ dataset }) => this.#setMember(dataset.key, "open"),
      closeFund: ({ dataset }) => this.#setMember(dataset.key, "close"),
      dismiss: ({ dataset }) => this.#dismiss(dataset.key),
      recruit: () => this.#recruit(),
      rewardJob: async () => (await import("../dialogs/roster.ts")).askJob(this.actor),
    };
  }

  protected override async onDropActor(actor: Actor): Promise<void> {
    const { uuid } = actor;
    if (!isActor(actor, "mafiaCharacter", "mafiaNpc")) throw wrongDrop(actor, this.document);
    await this.#setMember(uuid, "join");
  }

  async #setMember(member: string | undefined, step: MemberStep): Promise<void> {
    await send.setMember({ crew: this.document.uuid, member: member ?? "", step });
  }

  async #recruit(): Promise<void> {
    const { pickOne } = await import("../dialogs/pick.ts");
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

function memberView({ mayDraw, ...member }: Party & { mayDraw: boolean }): object {
  const person = findPerson(member.uuid);
  const playbook = person && playbookOf(person);
  const known = person && (person.visible || person.type === "mafiaCharacter") ? person : null;
  const status = known?.system.status ?? "active";
  return {
    ...partyView(member),
    opens: person?.visible,
    role: isActor(known, "mafiaNpc") ? t(`FAF.Mafia.Rank.${known.system.rank}`) : playbook?.name,
    status: status !== "active" && t(`FAF.Mafia.Status.${status}`),
    suspect: isActor(known, "mafiaCharacter") && !known.system.respected,
    mayDraw,
    entitled: !mayDraw && playbook?.system.fundAccess,
  };
}
