import { isItem } from "../../foundry/documents.ts";
import { historyPage, type Actions, type Page } from "../../foundry/sheets/actor-presenter.ts";
import { signed, t } from "../../foundry/text.ts";
import { isNewCharacter, playbookOf } from "../family/playbooks.ts";
import { promptPlay, send } from "../on-demand.ts";
import type { Character } from "../people.ts";
import { awaitsBreakOut, awaitsNewName } from "../rules/heat.ts";
import { isOutOfGame } from "../rules/readiness.ts";
import { followsSpread } from "../rules/spread.ts";
import { HEAT_LIMIT, XP_PER_ADVANCE, type Stat } from "../rules/terms.ts";
import { statAfterTrauma, traumaChoices } from "../rules/trauma.ts";
import { settings, startingStats } from "../settings.ts";
import { PersonPresenter } from "./person-presenter.ts";
import { addContact, dropPlaybook, tieActions } from "./tie-actions.ts";
import { concernsTies, debtsContext, tiesContext } from "./ties.ts";

export class CharacterPresenter extends PersonPresenter<Character> {
  protected override readonly acceptedItems = ["move", "weapon", "contact", "playbook"];
  override readonly watched = ["Actor", "Setting"] as const;

  override concerns(document: object): boolean {
    return concernsTies(this.document, document);
  }

  override pages(): Page[] {
    return [
      { id: "play", label: t("FAF.Mafia.Sheet.play"), icon: "fa-dice" },
      { id: "family", label: t("FAF.Mafia.Ties.page"), icon: "fa-handshake" },
      { id: "notes", label: t("FAF.Mafia.Person.FIELDS.notes.label"), icon: "fa-folder-open" },
      historyPage(),
    ];
  }

  protected override context(): object {
    const { system } = this.actor;
    const { heat, xp, formerNames, status } = system;
    return {
      ...super.context(),
      playbookName: playbookOf(this.actor)?.name,
      formerly: formerNames.length > 0 && t("FAF.Mafia.NewName.formerly", { names: formerNames.join(", ") }),
      heatNote:
        heat.value < HEAT_LIMIT && t("FAF.Mafia.Sheet.untilArrest", { count: HEAT_LIMIT - heat.value }),
      xpNote: t("FAF.Mafia.Sheet.untilAdvance", { count: XP_PER_ADVANCE - xp.value }),
      mayLieLow: heat.value > 0 && status === "active",
      safePlace: settings.safePlace.get(),
      awaitsBreakOut: awaitsBreakOut(system),
      awaitsNewName: awaitsNewName(system),
      traumaChoices: system.traumasDue > 0 && !isOutOfGame(status) ? this.#traumaChoices() : [],
      spreadHint: this.#spreadHint(),
      ties: tiesContext(this.actor),
      debts: debtsContext(this.document),
    };
  }

  override actions(): Actions {
    const { actor } = this;
    const jail = (): Promise<typeof import("../dialogs/jail.ts")> => import("../dialogs/jail.ts");
    return {
      ...super.actions(),
      ...tieActions(actor, (target) => this.itemAt(target)),
      lieLow: () => promptPlay(actor, "lieLow", { visibility: "public" }),
      takeTrauma: ({ dataset }) => send.takeTrauma({ actor: actor.uuid, stat: dataset.key as Stat }),
      judgeBreakOut: async () => (await jail()).askBreakOut(actor),
      takeNewName: async () => (await jail()).askNewName(actor),
      toggleSafePlace: () => settings.safePlace.set(!settings.safePlace.get()),
    };
  }

  protected override onDropItem(item: Item, event?: DragEvent): Promise<void> {
    return isItem(item, "playbook") ? dropPlaybook(this.actor, item) : super.onDropItem(item, event);
  }

  protected override onDropActor(actor: Actor): Promise<void> {
    // The new contact is on another page than the drop may have been.
    this.sheet.page = "family";
    return addContact(this.actor, actor);
  }

  #traumaChoices(): object[] {
    const { stats } = this.actor.system;
    return traumaChoices(stats).map((key) => ({
      key,
      label: t("FAF.Mafia.Trauma.taken", {
        stat: t(`FAF.Mafia.Stat.${key}`),
        from: signed(stats[key]),
        to: signed(statAfterTrauma(stats[key])),
      }),
    }));
  }

  #spreadHint(): string | null {
    const spread = startingStats();
    if (!isNewCharacter(this.actor) || followsSpread(this.actor.system.stats, spread)) return null;
    const hint = this.sheet.editing ? "FAF.Mafia.Sheet.spread" : "FAF.Mafia.Sheet.spreadInEditMode";
    return t(hint, { spread: spread.map(signed).join(", ") });
  }
}
