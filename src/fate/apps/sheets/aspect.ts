import { write } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { BaseItemSheet, type SheetContext } from "../../../ui/sheets/sheet.ts";
import type { Control } from "../../../ui/windows/controls.ts";
import { optionsOf, type Option, type Stepper } from "../../../ui/windows/parts.ts";
import type { RenderOptions } from "../../../ui/windows/window.ts";
import type { AnyAspect } from "../../data/names.ts";
import { NEWLY_TAKEN } from "../../rules/recovery.ts";
import { ASPECT_KINDS, SEVERITIES, SIDES } from "../../rules/terms.ts";
import { aspectView, consequenceView, type AspectView } from "../aspects.ts";

interface AspectContext extends SheetContext {
  view: AspectView;
  kinds: Option[];
  severities: Option[];
  mayHide: boolean;
  invokes: Stepper[];
}

/** Serves consequences too, since a consequence is an aspect with a severity and an age. */
export class AspectSheet extends BaseItemSheet {
  static override PARTS = { main: { template: templatePath("fate/sheets/aspect") } };

  declare readonly item: AnyAspect;

  protected override async _prepareContext(options: RenderOptions): Promise<AspectContext> {
    const { item } = this;
    return {
      ...(await super._prepareContext(options)),
      view: item.type === "aspect" ? aspectView(item) : consequenceView(item),
      kinds: optionsOf(ASPECT_KINDS, (kind) => `FAF.Fate.AspectKind.${kind}`),
      severities: optionsOf(SEVERITIES, (severity) => `FAF.Fate.Severity.${severity}`),
      // A player who hid an NPC's aspect could never find it again.
      mayHide: game.user.isGM || item.actor?.type === "fateCharacter",
      invokes: SIDES.map((side) => ({
        label: t(`FAF.Fate.Side.${side}`),
        path: `system.freeInvokes.${side}`,
        value: item.system.freeInvokes[side],
      })),
    };
  }

  /** A consequence that changes its severity starts its time anew. */
  protected override saveField(name: string, value: unknown, control: Control): unknown {
    if (name !== "system.severity") return super.saveField(name, value, control);
    return write(this.item, { [name]: value, "system.age": { ...NEWLY_TAKEN } });
  }
}
