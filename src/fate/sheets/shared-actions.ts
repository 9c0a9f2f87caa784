/** Buttons that work alike on a sheet and on the GM's screen. */
import { setByHand } from "../../commands/set-by-hand.ts";
import { isItem } from "../../foundry/documents.ts";
import { valueAt } from "../../commands/source.ts";
import { subjectOf } from "../../foundry/windows/by-hand.ts";
import type { Actions } from "../../foundry/windows/window-mixin.ts";
import { play } from "../on-demand.ts";

export function sharedActions(own: Actor | null): Actions {
  return {
    /** Flips the boolean at the path in `data-key`. */
    toggle(target) {
      const subject = subjectOf(target, own);
      const path = target.dataset.key ?? "";
      return setByHand(subject, path, !valueAt(subject._source, path));
    },
    backInPlay: (target) => setByHand(subjectOf(target, own), "system.status", "active"),
    compel(target) {
      const aspect: unknown = subjectOf(target, own);
      return isItem(aspect, "aspect", "consequence") && play.offerCompel(aspect);
    },
    endScene: async () => (await import("../dialogs/ending.ts")).askEnding("scene"),
    endEpisode: async () => (await import("../dialogs/ending.ts")).askEnding("episode"),
  };
}
