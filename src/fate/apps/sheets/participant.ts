import { itemsOf, type ItemOf } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { BaseActorSheet, type ActorSheetContext } from "../../../ui/sheets/actor-sheet.ts";
import { optionsOf, type Maybe, type Option, type Tile } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { concede } from "../../api.ts";
import type { Participant } from "../../data/cast.ts";
import { isKnownTo, methodName } from "../../data/names.ts";
import {
  isApproach,
  LASTING_KINDS,
  PASSING_KINDS,
  STATUSES,
  type Method,
  type Severity,
} from "../../rules/terms.ts";
import {
  aspectViews,
  consequenceView,
  consequenceViews,
  sharedActions,
  stressView,
  type AspectView,
  type StressView,
} from "../aspects.ts";
import { writeAspect, writeConsequence } from "../dialogs/new-aspect.ts";
import { confirmConceding, promptRoll, quickRoll, useStunt } from "../dialogs/roll.ts";

const METHOD_ICONS: Record<Method, string> = {
  careful: "fa-feather-pointed",
  flashy: "fa-wand-sparkles",
  quick: "fa-wind",
  forceful: "fa-hand-fist",
  clever: "fa-lightbulb",
  sneaky: "fa-mask",
  good: "fa-angles-up",
  plain: "fa-equals",
  bad: "fa-angles-down",
};

type SlotView = { shifts: number | string; severity?: Severity; title?: string; taken: Maybe<AspectView> };

export interface ParticipantContext extends ActorSheetContext {
  concept: Maybe<string>;
  out: string | null;
  statuses: Option[];
  tiles: Tile[];
  stress: StressView;
  slots: SlotView[];
  aspects: AspectView[];
  passing: AspectView[];
  stunts: ItemOf<"stunt">[];
  takesBurdens: boolean;
}

/** What the sheets of player characters and NPCs have in common. */
export abstract class ParticipantSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: guarded<ParticipantSheet>({
      ...sharedActions,
      roll({ shiftKey }, { dataset }) {
        return (shiftKey ? promptRoll : quickRoll)(this.actor, { approach: dataset.key as Method });
      },
      useStunt({ shiftKey }, target) {
        return useStunt(this.itemAt(target), { ask: shiftKey });
      },
      burden(_event, target) {
        return promptRoll(this.actor, { burden: this.itemAt(target) });
      },
      async concede() {
        return (await confirmConceding(this.actor)) && concede(this.actor);
      },
      writeAspect(_event, { dataset }) {
        return writeAspect(this.actor, dataset.key);
      },
      writeConsequence(_event, { dataset }) {
        return writeConsequence(this.actor, dataset.key);
      },
    }),
  };

  declare readonly actor: Participant;

  protected override readonly acceptedItems = ["aspect", "consequence", "stunt"];

  /** The words under a tile. */
  protected abstract noteOn(method: Method): string;

  protected override async _prepareContext(options: RenderOptions): Promise<ParticipantContext> {
    const { actor } = this;
    const { status } = actor.system;
    const aspects = aspectViews(actor, LASTING_KINDS);
    return {
      ...(await super._prepareContext(options)),
      concept: aspects.find(({ kind }) => kind === "concept")?.item.name,
      out: status === "active" ? null : t(`FAF.Fate.Status.${status}`),
      statuses: optionsOf(STATUSES, (each) => `FAF.Fate.Status.${each}`),
      tiles: actor.system.methods.map((method) => this.#tile(method)),
      stress: stressView(actor),
      slots: this.#slots(),
      aspects,
      passing: aspectViews(actor, PASSING_KINDS),
      stunts: itemsOf(actor, "stunt").filter((stunt) => isKnownTo(game.user, stunt)),
      takesBurdens: actor.system.burdens.length > 0,
    };
  }

  #tile(method: Method): Tile {
    return {
      key: method,
      name: isApproach(method) && `system.approaches.${method}`,
      label: say(methodName(method)),
      value: this.actor.system.bonusFor(method),
      icon: METHOD_ICONS[method],
      note: this.noteOn(method),
    };
  }

  /** Each slot, then any consequence that was added by hand and fits none. */
  #slots(): SlotView[] {
    const { slots } = this.actor.system;
    const homeless = consequenceViews(this.actor).filter(
      ({ item }) => !slots.some((slot) => slot.consequence === item),
    );
    const filled = slots.map(({ severity, shifts, consequence }) => ({
      severity,
      shifts,
      title: t(`FAF.Fate.Severity.${severity}`),
      taken: consequence && isKnownTo(game.user, consequence) && consequenceView(consequence),
    }));
    return [...filled, ...homeless.map((taken) => ({ shifts: "–", taken }))];
  }
}
