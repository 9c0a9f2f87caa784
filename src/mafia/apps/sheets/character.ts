import { isActor, isItem } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { signed } from "../../../lib/numbers.ts";
import {
  applicationActions,
  applicationView,
  type ApplicationView,
} from "../../../table/apps/applications.ts";
import { episodeOf } from "../../../table/data/episodes.ts";
import { HISTORY_TAB } from "../../../ui/sheets/actor-sheet.ts";
import type { Button, Maybe, Tone } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import type { Character } from "../../data/people.ts";
import { isNewCharacter, playbookOf } from "../../data/playbook.ts";
import { startingStats } from "../../data/settings.ts";
import { isSafe } from "../../data/tables.ts";
import { toggleSafePlace } from "../../requests/tables.ts";
import { takeTrauma } from "../../requests/wounds.ts";
import { awaitsBreakOut, awaitsNewName } from "../../rules/heat.ts";
import { followsSpread, isBlank } from "../../rules/playbook.ts";
import { isOutOfGame, type RespectStep } from "../../rules/standing.ts";
import { HEAT_LIMIT, XP_PER_ADVANCE, type Stat } from "../../rules/terms.ts";
import { statAfterTrauma, traumaChoices } from "../../rules/wounds.ts";
import { addContact, askContact, pickContact } from "../contacts.ts";
import { askAdvance } from "../dialogs/advance.ts";
import { promptPlay } from "../dialogs/move.ts";
import { askRespect } from "../dialogs/prompts.ts";
import { hasPanel, showPanel } from "../screens/panel.ts";
import { concernsTies, debtsContext, tiesContext, type DebtsView, type TiesView } from "../ties.ts";
import { PersonSheet, type PersonContext } from "./person.ts";

/** A character still counts as new after this many rolls. */
const TRIAL_ROLLS = 5;

type Flags = Record<"mayLieLow" | "safePlace" | "hasPanel" | "awaitsBreakOut" | "awaitsNewName", boolean>;

interface CharacterContext extends PersonContext, Flags {
  playbookName: Maybe<string>;
  formerly: Maybe<string>;
  heatNote: Maybe<string>;
  xpNote: string;
  traumaChoices: Button[];
  spread: { notice: string; noticeTone: Maybe<Tone> } | null;
  application: ApplicationView | null;
  ties: TiesView;
  debts: DebtsView;
}

export class MafiaCharacterSheet extends PersonSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: guarded<MafiaCharacterSheet>({
      ...applicationActions,
      chooseAdvance() {
        return askAdvance(this.actor);
      },
      async choosePlaybook() {
        return (await import("../dialogs/playbook.ts")).choosePlaybook(this.actor);
      },
      pickContact() {
        return pickContact(this.actor);
      },
      askContact(_event, target) {
        return askContact(this.itemAt(target));
      },
      changeRespect(_event, { dataset }) {
        return askRespect(this.actor, dataset.key as RespectStep);
      },
      lieLow() {
        return promptPlay(this.actor, "lieLow", { visibility: "public" });
      },
      takeTrauma(_event, { dataset }) {
        return takeTrauma.send({ actor: this.actor.uuid, stat: dataset.key as Stat });
      },
      async judgeBreakOut() {
        return (await import("../dialogs/jail.ts")).askBreakOut(this.actor);
      },
      async takeNewName() {
        return (await import("../dialogs/jail.ts")).askNewName(this.actor);
      },
      toggleSafePlace() {
        return toggleSafePlace(episodeOf(this.actor));
      },
      showPanel() {
        return showPanel(episodeOf(this.actor));
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("mafia/sheets/character") } };

  static override TABS = {
    primary: {
      initial: "play",
      tabs: [
        { id: "play", label: "FAF.Mafia.Sheet.play", icon: "fa-dice" },
        { id: "family", label: "FAF.Mafia.Ties.page", icon: "fa-handshake" },
        { id: "notes", label: "FAF.Mafia.Person.FIELDS.notes.label", icon: "fa-folder-open" },
        HISTORY_TAB,
      ],
    },
  };

  declare readonly actor: Character;

  protected override readonly acceptedItems = ["move", "weapon", "contact", "playbook"];
  protected override readonly watched = ["Actor", "Setting"] as const;

  protected override concerns(document: object): boolean {
    return isActor(document, "episode", "campaign", "mafiaScene") || concernsTies(this.document, document);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<CharacterContext> {
    const { system } = this.actor;
    const { heat, xp, formerNames, status } = system;
    return {
      ...(await super._prepareContext(options)),
      playbookName: playbookOf(this.actor)?.name,
      formerly: formerNames.length > 0 && t("FAF.Mafia.NewName.formerly", { names: formerNames.join(", ") }),
      heatNote:
        heat.value < HEAT_LIMIT && t("FAF.Mafia.Sheet.untilArrest", { count: HEAT_LIMIT - heat.value }),
      xpNote: t("FAF.Mafia.Sheet.untilAdvance", { count: XP_PER_ADVANCE - xp.value }),
      mayLieLow: heat.value > 0 && status === "active",
      safePlace: isSafe(episodeOf(this.actor)),
      hasPanel: hasPanel(episodeOf(this.actor)),
      awaitsBreakOut: awaitsBreakOut(system),
      awaitsNewName: awaitsNewName(system),
      traumaChoices: system.traumasDue > 0 && !isOutOfGame(status) ? this.#traumaChoices() : [],
      spread: this.#spread(),
      application: applicationView(this.actor),
      ties: tiesContext(this.actor),
      debts: debtsContext(this.document),
    };
  }

  protected override async onDropItem(item: Item, event?: DragEvent): Promise<void> {
    if (!isItem(item, "playbook")) await super.onDropItem(item, event);
    else if (item.parent?.uuid !== this.actor.uuid)
      await (await import("../dialogs/playbook.ts")).askPlaybook(this.actor, item);
  }

  protected override onDropActor(actor: Actor): Promise<void> {
    // The new contact is on another tab than the drop may have been.
    this.tabGroups.primary = "family";
    return addContact(this.actor, actor);
  }

  #traumaChoices(): Button[] {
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

  #spread(): CharacterContext["spread"] {
    const { system } = this.actor;
    const blank = isBlank(system, "stats");
    const isDue = blank ? !playbookOf(this.actor) : isNewCharacter(this.actor, TRIAL_ROLLS);
    if (!isDue || followsSpread(system.stats, startingStats())) return null;
    const hint = blank ? (this.editing ? "spread" : "spreadInEditMode") : "badSpread";
    const notice = t(`FAF.Mafia.Sheet.${hint}`, { spread: startingStats().map(signed).join(", ") });
    return { notice, noticeTone: !blank && "mixed" };
  }
}
