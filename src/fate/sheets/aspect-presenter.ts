import type { ItemOf } from "../../foundry/documents.ts";
import { write } from "../../foundry/documents.ts";
import { ItemPresenter } from "../../foundry/sheets/item-presenter.ts";
import { t } from "../../foundry/text.ts";
import type { Control } from "../../foundry/windows/controls.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { NEWLY_TAKEN } from "../rules/recovery.ts";
import { ASPECT_KINDS, SEVERITIES, SIDES } from "../rules/terms.ts";
import { aspectView, consequenceView } from "./views.ts";

/** Serves consequences too, since a consequence is an aspect with a severity and an age. */
export class AspectPresenter extends ItemPresenter<ItemOf<"aspect" | "consequence">> {
  protected override context(): object {
    const { item } = this;
    return {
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

  /** F19: a consequence that changes its severity starts its time anew. */
  override saveField(name: string, value: unknown, control: Control): unknown {
    if (name !== "system.severity") return super.saveField(name, value, control);
    return write(this.item, { [name]: value, "system.age": { ...NEWLY_TAKEN } });
  }
}
