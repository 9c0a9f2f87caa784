import { setByHand } from "../../commands/set-by-hand.ts";
import { itemsOf, type ActorOf } from "../../foundry/documents.ts";
import { historyPage, type Actions, type Page } from "../../foundry/sheets/actor-presenter.ts";
import { say, signed, t } from "../../foundry/text.ts";
import {
  APPROACH_BOUNDS,
  checklist,
  LOWEST_REFRESH,
  paidStunts,
  startingRefresh,
} from "../rules/creation.ts";
import { walletAllowance, WALLET_LIMIT } from "../rules/points.ts";
import { isApproach, type Method } from "../rules/terms.ts";
import { fateSettings, startingApproaches } from "../settings.ts";
import { openScenePanel } from "../screens/open.ts";
import { ParticipantPresenter } from "./participant-presenter.ts";

export class CharacterPresenter extends ParticipantPresenter<ActorOf<"fateCharacter">> {
  override pages(): Page[] {
    return [
      { id: "play", label: t("FAF.Fate.Sheet.play"), icon: "fa-dice" },
      { id: "notes", label: t("FAF.Fate.Participant.FIELDS.notes.label"), icon: "fa-feather" },
      { id: "advancement", label: t("FAF.Fate.Character.FIELDS.advancements.label"), icon: "fa-stairs" },
      // It can name hidden aspects.
      ...(this.actor.isOwner ? [historyPage()] : []),
    ];
  }

  protected noteOn(method: Method): string {
    return isApproach(method) ? this.actor.system.approachNotes[method] : "";
  }

  protected override context(): object {
    const { system } = this.actor;
    const paid = paidStunts(itemsOf(this.actor, "stunt").length);
    const kinds = system.aspects.map((aspect) => aspect.system.kind);
    const advancements = system.advancements.map((each) => ({
      ...each,
      effects: each.gains.map((gain) => ({ text: say(gain) })),
    }));
    return {
      ...super.context(),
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
      unspent: advancements.filter(({ spent }) => !spent),
      advancements: advancements.reverse(),
    };
  }

  override actions(): Actions {
    return {
      ...super.actions(),
      showScene: openScenePanel,
      payForStunts: () => this.#payForStunts(),
      advance: async ({ dataset }) =>
        (await import("../dialogs/advancement.ts")).askAdvancement(this.actor, dataset.key),
      grantAdvancement: async () => (await import("../dialogs/to-characters.ts")).askGrant(this.actor),
    };
  }

  get #dueRefresh(): number {
    return Math.max(LOWEST_REFRESH, startingRefresh(itemsOf(this.actor, "stunt").length));
  }

  /** The rules of creation stop applying with the first advancement. */
  #creation(): object | null {
    const { aspects, approaches, refresh, advancements, ledger } = this.actor.system;
    if (advancements.some(({ spent }) => spent) || !this.isEditable) return null;
    const stunts = itemsOf(this.actor, "stunt").length;
    const kinds = aspects.map(({ system }) => system.kind);
    const met = checklist({ aspects: kinds, approaches, stunts, refresh }, startingApproaches());
    const data = { array: startingApproaches().map(signed).join(", "), refresh: this.#dueRefresh };
    const checks = Object.entries(met).map(([rule, done]) => ({
      text: t(`FAF.Fate.Checklist.Rule.${rule}`, data),
      done,
    }));
    const tally = { done: checks.filter(({ done }) => done).length, all: checks.length };
    return {
      checks,
      progress: t("FAF.Fate.Checklist.progress", tally),
      // Once play has begun, whatever differs is the table's own choice.
      remind: tally.done < tally.all && ledger.length === 0,
      refreshFix: !met.refresh && t("FAF.Fate.Checklist.setRefresh", data),
    };
  }

  /** A character who has not played yet has a full hand, which follows the refresh. */
  async #payForStunts(): Promise<void> {
    const { fatePoints, refresh } = this.actor.system;
    await setByHand(this.actor, "system.refresh", this.#dueRefresh);
    if (fatePoints === refresh) await setByHand(this.actor, "system.fatePoints", this.#dueRefresh);
  }
}
