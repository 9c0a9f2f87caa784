import type { ItemOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { BaseItemSheet, type SheetContext } from "../../../ui/sheets/sheet.ts";
import type { Control } from "../../../ui/windows/controls.ts";
import { optionsOf, type Maybe, type Option } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { isParticipant } from "../../data/cast.ts";
import { effectsOfKind, shapeOf, STUNT_KINDS, type StuntKind } from "../../rules/stunts.ts";
import { ACTIONS, APPROACHES, SEVERITIES } from "../../rules/terms.ts";
import { useStunt } from "../dialogs/roll.ts";

type Lists = Record<"kinds" | "effects" | "approaches" | "actions" | "severities", Option[]>;

interface StuntContext extends SheetContext {
  kindLabel: string;
  usesLine: Maybe<string>;
  canUse: boolean;
  mayHide: boolean;
  editor: StuntFields;
}

/** The `faf.fate.stunt-fields` part. */
export interface StuntFields extends Lists {
  stunt: ItemOf<"stunt">["system"];
  /** The parameters that its effect takes. */
  has: Record<string, boolean>;
  amountLabel: string;
}

/** Builds a stunt from fields, and shows the sentence that they make. */
export class StuntSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 560, height: 660 },
    actions: guarded<StuntSheet>({
      useStunt(event) {
        return useStunt(this.item, { ask: event.shiftKey });
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("fate/sheets/stunt") } };

  declare readonly item: ItemOf<"stunt">;

  protected override async _prepareContext(options: RenderOptions): Promise<StuntContext> {
    const { kind, usesLeft, uses } = this.item.system;
    return {
      ...(await super._prepareContext(options)),
      kindLabel: t(`FAF.Fate.Stunt.Kind.${kind}`),
      usesLine: usesLeft !== null && t("FAF.Fate.Effect.usesLeft", { left: usesLeft, max: uses.max }),
      canUse: this.isEditable && isParticipant(this.item.actor),
      mayHide: game.user.isGM && this.item.actor?.type === "fateNpc",
      editor: stuntFields(this.item),
    };
  }

  /** The kind is not stored: picking one picks its usual effect. */
  protected override saveField(name: string, value: unknown, control: Control): unknown {
    if (name !== "kind") return super.saveField(name, value, control);
    return super.saveField("system.effect", effectsOfKind(value as StuntKind)[0], control);
  }
}

export function stuntFields({ system: stunt }: ItemOf<"stunt">): StuntFields {
  const { effect, kind } = stunt;
  return {
    stunt,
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
