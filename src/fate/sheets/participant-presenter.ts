import { itemsOf } from "../../foundry/documents.ts";
import { ActorPresenter, type Actions } from "../../foundry/sheets/actor-presenter.ts";
import { say, t } from "../../foundry/text.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { methodName } from "../labels.ts";
import { play } from "../on-demand.ts";
import { isApproach, STATUSES, type Method } from "../rules/terms.ts";
import type { Participant } from "../stage/cast.ts";
import { isKnownTo } from "../stage/secrets.ts";
import { sharedActions } from "./shared-actions.ts";
import { aspectViews, consequenceView, consequenceViews, LASTING, PASSING, stressView } from "./views.ts";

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

/** What the sheets of player characters and NPCs have in common. */
export abstract class ParticipantPresenter<Subject extends Participant> extends ActorPresenter<Subject> {
  protected override readonly acceptedItems = ["aspect", "consequence", "stunt"];

  /** The words under a tile. */
  protected abstract noteOn(method: Method): string;

  protected override context(): object {
    const { actor } = this;
    const { status } = actor.system;
    const aspects = aspectViews(actor, LASTING);
    return {
      concept: aspects.find(({ kind }) => kind === "concept")?.item.name,
      out: status === "active" ? null : t(`FAF.Fate.Status.${status}`),
      statuses: optionsOf(STATUSES, (each) => `FAF.Fate.Status.${each}`),
      tiles: actor.system.methods.map((method) => this.#tile(method)),
      stress: stressView(actor),
      slots: this.#slots(),
      aspects,
      passing: aspectViews(actor, PASSING),
      stunts: itemsOf(actor, "stunt"),
    };
  }

  override actions(): Actions {
    return {
      ...super.actions(),
      ...sharedActions(this.actor),
      roll: ({ dataset }, { shiftKey }) =>
        (shiftKey ? play.promptRoll : play.rollFate)(this.actor, { approach: dataset.key as Method }),
      useStunt: (target, { shiftKey }) => play.useStunt(this.itemAt(target), { ask: shiftKey }),
      burden: (target) => play.promptRoll(this.actor, { burden: this.itemAt(target) }),
      concede: async () =>
        (await (await import("../dialogs/concede.ts")).confirmConceding(this.actor)) &&
        play.concede(this.actor),
      writeAspect: async ({ dataset }) =>
        (await import("../dialogs/new-aspect.ts")).writeAspect(this.actor, dataset.key),
      writeConsequence: async ({ dataset }) =>
        (await import("../dialogs/new-aspect.ts")).writeConsequence(this.actor, dataset.key),
    };
  }

  #tile(method: Method): object {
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
  #slots(): object[] {
    const { slots } = this.actor.system;
    const homeless = consequenceViews(this.actor).filter(
      ({ item }) => !slots.some((slot) => slot.consequence === item),
    );
    const seated = slots.map(({ severity, shifts, consequence }) => ({
      severity,
      shifts,
      title: t(`FAF.Fate.Severity.${severity}`),
      taken: consequence && isKnownTo(game.user, consequence) && consequenceView(consequence),
    }));
    return [...seated, ...homeless.map((taken) => ({ shifts: "–", taken }))];
  }
}
