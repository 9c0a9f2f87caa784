/** Aspects and harm as the sheets, the GM's screen and the scene panel show them, and their buttons. */
import { isItem, type ItemOf } from "../../core/documents.ts";
import { say, t } from "../../core/i18n.ts";
import { signed } from "../../lib/numbers.ts";
import { valueAt } from "../../lib/objects.ts";
import { setByHand } from "../../requests/by-hand.ts";
import { episodeOf, type Episode } from "../../table/data/episodes.ts";
import { subjectOf } from "../../ui/windows/meters.ts";
import type { Box, Chip } from "../../ui/windows/parts.ts";
import type { Actions, AnyWindow } from "../../ui/windows/window.ts";
import { backdropsAt, isMob, type FateScene, type Participant } from "../data/cast.ts";
import { isKnownTo, mayRename, recoveryNote } from "../data/names.ts";
import { fateSettings } from "../data/settings.ts";
import { ASPECT_KINDS, SIDES, type AspectKind } from "../rules/terms.ts";
import { askCompel } from "./cards/compel.ts";
import { askRename } from "./dialogs/new-aspect.ts";

export interface AspectView {
  item: ItemOf<"aspect" | "consequence">;
  kind: string;
  kicker: string;
  detail?: string;
  chips: Chip[];
  mayCompel: boolean;
  mayReveal: boolean;
  /** For its maker, who has no other way to it. */
  mayRename: boolean;
}

const SIDE_TONES = { players: "good", opponents: "bad", others: "mixed" } as const;

/** The actor's aspects of these kinds that the user knows of: the concept first, boosts last. */
export function aspectViews(
  actor: Participant | FateScene,
  kinds: readonly AspectKind[] = ASPECT_KINDS,
): AspectView[] {
  const known = actor.system.aspects.filter((aspect) => isKnownTo(game.user, aspect));
  return kinds.flatMap((kind) => known.filter(({ system }) => system.kind === kind)).map(aspectView);
}

export type BackdropView = { heading: string; aspects: AspectView[]; opens?: boolean };

/** The aspects of a table's episode and of the campaign, where there are any. */
export function backdropViews(
  episode: Episode | null,
  shown = (all: AspectView[]): AspectView[] => all,
): BackdropView[] {
  return backdropsAt(episode)
    .map((holder) => ({
      heading: t(`FAF.Fate.Span.Aspects.${holder.system.span}`),
      aspects: shown(aspectViews(holder)),
    }))
    .filter(({ aspects }) => aspects.length > 0);
}

export function consequenceViews(actor: Participant): AspectView[] {
  return actor.system.consequences.filter((each) => isKnownTo(game.user, each)).map(consequenceView);
}

export function aspectView(item: ItemOf<"aspect">): AspectView {
  const { kind, opposition } = item.system;
  const view = commonView(item, kind, t(`FAF.Fate.AspectKind.${kind}`));
  if (opposition !== null) {
    view.chips.push({
      text: t("FAF.Fate.Sheet.opposition", { value: signed(opposition) }),
      icon: "fa-shield-halved",
    });
  }
  return view;
}

export function consequenceView(item: ItemOf<"consequence">): AspectView {
  const { severity, age, fresh, carriedOver } = item.system;
  const since = age.scenes > 0 ? t("FAF.Fate.Recovery.age", { count: age.scenes }) : "";
  const facts = [
    t(`FAF.Fate.Severity.${severity}`),
    carriedOver && t("FAF.Fate.Recovery.carriedOver"),
    fresh ? t("FAF.Fate.Recovery.fresh") : since,
  ];
  const view = commonView(item, "consequence", facts.filter(Boolean).join(" · "));
  return { ...view, detail: say(recoveryNote(item.system)) };
}

function commonView(item: AspectView["item"], kind: string, kicker: string): AspectView {
  const { hidden, freeInvokes } = item.system;
  const chips: Chip[] = SIDES.filter((side) => freeInvokes[side] > 0).map((side) => ({
    text: t("FAF.Fate.Sheet.freeInvokes", { side: t(`FAF.Fate.Side.${side}`), count: freeInvokes[side] }),
    icon: "fa-bolt",
    tone: SIDE_TONES[side],
  }));
  const secrecy = item.type === "aspect" ? "FAF.Fate.Sheet.hidden" : "FAF.Fate.Sheet.hiddenConsequence";
  if (hidden) chips.unshift({ text: t(secrecy), icon: "fa-eye-slash", tone: "mixed" });
  const compellable = kind !== "boost" && !hidden && item.actor !== null && !item.pack;
  return {
    item,
    kind,
    kicker,
    chips,
    mayCompel: compellable && fateSettings.compels.get(),
    mayRename: !game.user.isGM && kind === "situation" && mayRename(game.user, item),
    mayReveal: game.user.isGM && hidden,
  };
}

export type StressView = { title: string; boxes: Box[] };

/** The boxes, and for a mob how many of it still stand. */
export function stressView(actor: Participant): StressView {
  const { stressBoxes: boxes, stressLeft } = actor.system;
  return {
    title: isMob(actor)
      ? t("FAF.Fate.Sheet.mobLeft", stressLeft)
      : t("FAF.Fate.Participant.FIELDS.stress.label"),
    boxes: boxes.map(({ index, value, marked, path }) => ({
      text: value,
      key: path,
      pressed: marked,
      label: t("FAF.Fate.Sheet.box", { number: index + 1, value }),
    })),
  };
}

/** Buttons that work alike on a sheet and on the GM's screen. */
export const sharedActions: Actions<AnyWindow> = {
  /** Flips the boolean at the path in `data-key`. */
  toggle(_event, target) {
    const subject = subjectOf(target, this.subject);
    const path = target.dataset.key ?? "";
    return setByHand(subject, path, !valueAt(subject._source, path));
  },
  backInPlay(_event, target) {
    return setByHand(subjectOf(target, this.subject), "system.status", "active");
  },
  compel(_event, target) {
    const aspect: unknown = subjectOf(target, this.subject);
    return isItem(aspect, "aspect", "consequence") && askCompel(aspect);
  },
  rename(_event, target) {
    const aspect: unknown = subjectOf(target, this.subject);
    return isItem(aspect, "aspect") && askRename(aspect);
  },
  async endScene() {
    return (await import("./dialogs/ending.ts")).askEnding("scene", episodeOf(this.subject));
  },
  async endEpisode() {
    return (await import("./dialogs/ending.ts")).askEnding("episode", episodeOf(this.subject));
  },
};
