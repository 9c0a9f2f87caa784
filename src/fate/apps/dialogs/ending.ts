import { requireCard } from "../../../core/card.ts";
import { findActor, nameOf } from "../../../core/documents.ts";
import { listOf, say, t } from "../../../core/i18n.ts";
import { waitingAt } from "../../../table/apps/screen.ts";
import type { Episode } from "../../../table/data/episodes.ts";
import { gathered } from "../../../ui/cards/waiting.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import { documentOptions, type EffectLine, type Maybe, type Option } from "../../../ui/windows/parts.ts";
import { endAt } from "../../api-scenes.ts";
import { absorb, settle } from "../../api.ts";
import { absentFrom, preparedScenes, stageAt, type FateScene, type Stage } from "../../data/cast.ts";
import { canBeSettled, rollsLeftInScene, rollsWithoutOutcome } from "../../data/open-rolls.ts";
import { RollCard, stepsAwaited, summaryOf } from "../../data/roll-card.ts";
import { forecast, poolReset, type EndingOrder } from "../../requests/ending.ts";
import { openScene } from "../../requests/scenes.ts";
import type { Ending } from "../../rules/recovery.ts";

/** A table that judges its rolls aloud leaves dozens with no difficulty. */
const MOST_ROLLS_LISTED = 4;

interface EndingForm {
  /** The keys of the ticked proposals. */
  chosen?: string[];
  /** As JSON, each proposal's key and whether it was drawn ticked. It is in the form, so it is never ahead of `chosen`. */
  shown?: string;
  withAbsent?: boolean;
  next?: string | null;
  /** The UUIDs of the rolls to settle first. The rest are closed. */
  settle?: string[];
  /** The GM only changes the place, and ends nothing. */
  skip?: boolean;
}

/** Shows what ending the scene or the episode would change, lets the GM overrule any of it, and ends it. */
export async function askEnding(ending: Ending, episode: Episode | null, next?: FateScene): Promise<void> {
  const stage = stageAt(episode);
  const adjustments = new Map<string, boolean>();

  /** Only a tick that the GM changed counts, so the rest goes on following the rules if play moves meanwhile. */
  const orderOf = (form: EndingForm | undefined): EndingOrder => {
    for (const [key, was] of JSON.parse(form?.shown ?? "[]") as [string, boolean][]) {
      const ticked = form?.chosen?.includes(key) ?? was;
      if (ticked !== was) adjustments.set(key, ticked);
    }
    return { stage, ending, adjustments, withAbsent: ending === "episode" && (form?.withAbsent ?? true) };
  };

  const verb = t(`FAF.Fate.Ending.Title.${ending}`);
  await askForm<EndingForm>({
    game: "fate",
    title: episode ? `${verb}: ${episode.name}` : verb,
    submit: verb,
    icon: "fa-flag-checkered",
    width: 520,
    template: "fate/dialogs/ending",
    follows: ["Actor", "Item", "ChatMessage"],
    context(values) {
      const order = orderOf(values);
      const changed = forecast(order).filter(({ proposals }) => proposals.length > 0);
      const shown = changed.flatMap(({ proposals }) => proposals.map(({ key, chosen }) => [key, chosen]));
      const groups = changed.map(({ actor, proposals }) => ({
        actor,
        options: proposals.map(({ key, line, note, chosen }) => ({
          value: key,
          label: say(line),
          hint: note && say(note),
          checked: chosen,
        })),
      }));
      const following = values ? findActor(values.next, "fateScene") : next;
      const [pool] = poolReset(order, following ?? stage.scene).flatMap(({ lines }) => lines);
      const skipping = next && following && { checked: values?.skip };
      return {
        groups,
        shown: JSON.stringify(shown),
        pool: pool && say(pool),
        next: next?.uuid,
        skipping,
        ...surroundings(stage, ending),
      };
    },
    async act(form) {
      const { withAbsent } = orderOf(form);
      await settleAll(rollsLeftInScene(episode).filter(({ uuid }) => form.settle?.includes(uuid)));
      if (form.skip && form.next) return openScene.send({ scene: form.next, episode: episode?.uuid });
      return endAt(episode, {
        ending,
        scene: stage.scene?.uuid ?? null,
        adjustments: [...adjustments],
        withAbsent,
        next: form.next,
      });
    },
  });
}

/** Going on to another scene ends the one being played, unless the GM says otherwise. */
export async function goToScene(scene: FateScene, episode: Episode | null): Promise<void> {
  if (stageAt(episode).scene) await askEnding("scene", episode, scene);
  else await openScene.send({ scene: scene.uuid, episode: episode?.uuid });
}

interface Surroundings {
  absent: Maybe<string>;
  frees: boolean;
  openCards: Option[];
  closing: EffectLine[];
  nextScenes: Option[];
}

function surroundings(stage: Stage, ending: Ending): Surroundings {
  const absent = ending === "episode" ? absentFrom(stage).map(nameOf) : [];
  const frees = ending === "episode" && stage.episode !== null;
  return {
    absent: absent.length > 0 && listOf(absent),
    frees,
    openCards: rollsLeftInScene(stage.episode).map((card) => {
      const steps = stepsAwaited(card).map(({ what }) => say(what));
      const checked = canBeSettled(card);
      const hint = checked
        ? steps.join(" · ") || t("FAF.Fate.Ending.unsettled")
        : t("FAF.Fate.Ending.undefended");
      return { value: card.uuid, label: say(summaryOf(card)), hint, checked, disabled: !checked };
    }),
    closing: closingLines(stage.episode).map((line) => ({ ...line, icon: "fa-xmark" })),
    nextScenes: frees ? [] : documentOptions(preparedScenes()),
  };
}

/** What cannot be settled here: the latest rolls with no outcome, and contests, calls and compels. */
function closingLines(episode: Episode | null): EffectLine[] {
  const rolls = rollsWithoutOutcome(episode);
  const count = rolls.length - MOST_ROLLS_LISTED;
  const others = waitingAt("fate", episode).filter(({ card }) => !(requireCard(card) instanceof RollCard));
  return [
    ...rolls.slice(-MOST_ROLLS_LISTED).map((card) => ({
      text: say(summaryOf(card)),
      cause: t(card.target ? "FAF.Fate.Card.waive" : "FAF.Fate.Ending.noDifficulty"),
    })),
    ...(count > 0 ? [{ text: t("FAF.Fate.Ending.earlierRolls", { number: count }) }] : []),
    ...gathered(others).map(({ who, what }) => ({ text: what, cause: who })),
  ];
}

/** Settles rolls with the usual choices, and absorbs their hits in the way prepared on the card, or else the cheapest. */
async function settleAll(cards: RollCard[]): Promise<void> {
  for (const { uuid, parent } of cards) {
    const current = (): RollCard => requireCard(uuid, RollCard);
    if (current().state === "open" && canBeSettled(current())) await settle(parent);
    const { hit, marking } = current();
    const prepared = marking?.shifts === hit?.shifts ? marking : null;
    if (hit) await absorb(parent, { boxes: prepared?.boxes, consequences: prepared?.slots });
  }
}
