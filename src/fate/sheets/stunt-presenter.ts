import type { ItemOf } from "../../foundry/documents.ts";
import { ItemPresenter, type Actions } from "../../foundry/sheets/item-presenter.ts";
import { t } from "../../foundry/text.ts";
import type { Control } from "../../foundry/windows/controls.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { play } from "../on-demand.ts";
import { effectsOfKind, shapeOf, STUNT_KINDS, type StuntKind } from "../rules/stunts.ts";
import { ACTIONS, APPROACHES, SEVERITIES } from "../rules/terms.ts";
import { isParticipant } from "../stage/cast.ts";

/** Builds a stunt from fields, and shows the sentence that they make. */
export class StuntPresenter extends ItemPresenter<ItemOf<"stunt">> {
  protected override context(): object {
    const { effect, kind, usesLeft, uses } = this.item.system;
    return {
      kindLabel: t(`FAF.Fate.Stunt.Kind.${kind}`),
      usesLine: usesLeft !== null && t("FAF.Fate.Effect.usesLeft", { left: usesLeft, max: uses.max }),
      canUse: this.isEditable && isParticipant(this.item.actor),
      has: Object.fromEntries(shapeOf(effect).parameters.map((parameter) => [parameter, true])),
      amountLabel: t(
        `FAF.Fate.Stunt.Amount.${effect === "bonus" || effect === "counter" ? effect : "opposition"}`,
      ),
      kinds: optionsOf(STUNT_KINDS, (each) => `FAF.Fate.Stunt.Kind.${each}`),
      effects: optionsOf(effectsOfKind(kind), (each) => `FAF.Fate.Stunt.Effect.${each}`),
      approaches: optionsOf(APPROACHES, (each) => `FAF.Fate.Approach.${each}`),
      actions: optionsOf(ACTIONS, (each) => `FAF.Fate.Card.Short.${each}`),
      severities: optionsOf(SEVERITIES, (each) => `FAF.Fate.Severity.${each}`),
    };
  }

  override actions(): Actions {
    return {
      ...super.actions(),
      useStunt: (_target, event) => play.useStunt(this.item, { ask: event.shiftKey }),
    };
  }

  /** The kind is not stored: picking one picks its usual effect. */
  override saveField(name: string, value: unknown, control: Control): unknown {
    if (name !== "kind") return super.saveField(name, value, control);
    return super.saveField("system.effect", effectsOfKind(value as StuntKind)[0], control);
  }
}
