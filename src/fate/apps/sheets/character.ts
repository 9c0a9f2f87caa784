import { itemsOf } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { setByHand } from "../../../requests/by-hand.ts";
import { episodeOf } from "../../../table/data/episodes.ts";
import {
  applicationActions,
  applicationView,
  type ApplicationView,
} from "../../../table/apps/applications.ts";
import type { Check } from "../../../table/data/application.ts";
import { HISTORY_TAB } from "../../../ui/sheets/actor-sheet.ts";
import type { Button, EffectLine, Maybe } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import type { Character } from "../../data/cast.ts";
import { grantName } from "../../data/names.ts";
import { fateSettings } from "../../data/settings.ts";
import { APPROACH_BOUNDS, dueRefresh, paidStunts } from "../../rules/creation.ts";
import { WALLET_LIMIT, walletAllowance } from "../../rules/points.ts";
import { isApproach, type Method } from "../../rules/terms.ts";
import { creationChecks } from "../application.ts";
import { ScenePanel } from "../screens/scene-panel.ts";
import { ParticipantSheet, type ParticipantContext } from "./participant.ts";

type AdvancementRow = Character["system"]["advancements"][number] & {
  name: string;
  notice: string;
  effects: EffectLine[];
};
type CreationView = { checks: Check[]; progress: string; remind: boolean; refreshFix: Maybe<string> };

interface CharacterContext extends ParticipantContext {
  bounds: typeof APPROACH_BOUNDS;
  unwritten: Button[];
  stuntTally: Maybe<string>;
  walletNote: Maybe<string>;
  creation: CreationView | null;
  application: ApplicationView | null;
  unspent: AdvancementRow[];
  advancements: AdvancementRow[];
}

export class FateCharacterSheet extends ParticipantSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 920, height: 780 },
    actions: guarded<FateCharacterSheet>({
      ...applicationActions,
      async showScene() {
        return (await ScenePanel.open()).show(episodeOf(this.actor));
      },
      payForStunts() {
        return this.#payForStunts();
      },
      async advance(_event, { dataset }) {
        return (await import("../dialogs/advancement.ts")).askAdvancement(this.actor, dataset.key);
      },
      async grantAdvancement() {
        return (await import("../dialogs/to-characters.ts")).askGrant(episodeOf(this.actor), this.actor);
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("fate/sheets/character") } };

  static override TABS = {
    primary: {
      initial: "play",
      tabs: [
        { id: "play", label: "FAF.Fate.Sheet.play", icon: "fa-dice" },
        { id: "notes", label: "FAF.Fate.Participant.FIELDS.notes.label", icon: "fa-feather" },
        { id: "advancement", label: "FAF.Fate.Character.FIELDS.advancements.label", icon: "fa-stairs" },
        HISTORY_TAB,
      ],
    },
  };

  declare readonly actor: Character;

  /** History can name hidden aspects. */
  protected override get showsHistory(): boolean {
    return this.actor.isOwner;
  }

  protected noteOn(method: Method): string {
    return isApproach(method) ? this.actor.system.approachNotes[method] : "";
  }

  protected override async _prepareContext(options: RenderOptions): Promise<CharacterContext> {
    const { system } = this.actor;
    const paid = paidStunts(itemsOf(this.actor, "stunt").length);
    const kinds = system.aspects.map((aspect) => aspect.system.kind);
    const advancements = system.advancements.map((each) => ({
      ...each,
      name: say(grantName(each.milestone ?? each.step)),
      notice: each.milestone
        ? t("FAF.Fate.Milestone.waiting", { name: grantName(each.milestone) })
        : t("FAF.Fate.Advancement.waiting", { step: each.step }),
      effects: each.gains.map((gain) => ({ text: say(gain) })),
    }));
    return {
      ...(await super._prepareContext(options)),
      bounds: APPROACH_BOUNDS,
      unwritten: (["concept", "trouble"] as const)
        .filter((kind) => !kinds.includes(kind))
        .map((kind) => ({ key: kind, label: t(`FAF.Fate.Sheet.Write.${kind}`) })),
      stuntTally: paid > 0 && t("FAF.Fate.Sheet.paidStunts", { count: paid }),
      walletNote:
        fateSettings.wallet.get() &&
        t("FAF.Fate.Sheet.walletLeft", {
          left: walletAllowance(system),
          spent: system.walletSpent,
          limit: WALLET_LIMIT,
        }),
      creation: this.#creation(),
      application: applicationView(this.actor),
      unspent: advancements.filter(({ spent }) => !spent),
      advancements: advancements.reverse(),
    };
  }

  get #dueRefresh(): number {
    return dueRefresh(itemsOf(this.actor, "stunt").length);
  }

  /** The rules of creation stop applying with the first advancement. */
  #creation(): CreationView | null {
    const { refresh, advancements, ledger } = this.actor.system;
    if (advancements.some(({ spent }) => spent) || !this.isEditable) return null;
    const checks = creationChecks(this.actor);
    const tally = { done: checks.filter(({ done }) => done).length, all: checks.length };
    return {
      checks,
      progress: t("FAF.Fate.Checklist.progress", tally),
      // Once play has begun, whatever differs is the table's own choice.
      remind: tally.done < tally.all && ledger.length === 0,
      refreshFix:
        refresh !== this.#dueRefresh && t("FAF.Fate.Checklist.setRefresh", { refresh: this.#dueRefresh }),
    };
  }

  /** A character who has not played yet has a full hand, which follows the refresh. */
  async #payForStunts(): Promise<void> {
    const { fatePoints, refresh } = this.actor.system;
    await setByHand(this.actor, "system.refresh", this.#dueRefresh);
    if (fatePoints === refresh) await setByHand(this.actor, "system.fatePoints", this.#dueRefresh);
  }
}
