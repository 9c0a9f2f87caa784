import { listOf, say, t } from "../../../core/i18n.ts";
import type { Episode } from "../../../table/data/episodes.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import { documentOptions, type EffectLine, type Maybe, type Option } from "../../../ui/windows/parts.ts";
import { endAt } from "../../api.ts";
import { absentFrom, preparedScenes, stageAt, type Stage } from "../../data/cast.ts";
import { rollsLeftInScene } from "../../data/open-rolls.ts";
import { forecast, type EndingOrder } from "../../requests/ending.ts";
import type { Ending } from "../../rules/recovery.ts";

interface EndingForm {
  /** The keys of the ticked proposals. */
  chosen?: string[];
  withAbsent?: boolean;
  next?: string | null;
}

/** Shows what ending the scene or the episode would change, lets the GM overrule any of it, and ends it. */
export async function askEnding(ending: Ending, episode: Episode | null): Promise<void> {
  const stage = stageAt(episode);
  const adjustments = new Map<string, boolean>();
  let shown = new Map<string, boolean>();

  /** Only a tick that the GM changed counts, so the rest goes on following the rules if play moves meanwhile. */
  const orderOf = (form: EndingForm | undefined): EndingOrder => {
    for (const [key, was] of shown) {
      const ticked = form?.chosen?.includes(key) ?? was;
      if (ticked !== was) adjustments.set(key, ticked);
    }
    return { stage, ending, adjustments, withAbsent: ending === "episode" && (form?.withAbsent ?? true) };
  };

  const form = await askForm<EndingForm>({
    game: "fate",
    title: t(`FAF.Fate.Ending.Title.${ending}`),
    submit: t(`FAF.Fate.Ending.Title.${ending}`),
    icon: "fa-flag-checkered",
    width: 520,
    template: "fate/dialogs/ending",
    context(values) {
      const changed = forecast(orderOf(values)).filter(({ proposals }) => proposals.length > 0);
      shown = new Map(changed.flatMap(({ proposals }) => proposals.map(({ key, chosen }) => [key, chosen])));
      const groups = changed.map(({ actor, proposals }) => ({
        actor,
        options: proposals.map(({ key, line, note, chosen }) => ({
          value: key,
          label: say(line),
          hint: note && say(note),
          checked: chosen,
        })),
      }));
      return { groups, ...surroundings(stage, ending) };
    },
  });
  if (!form) return;
  const { withAbsent } = orderOf(form);
  await endAt(episode, {
    ending,
    scene: stage.scene?.uuid ?? null,
    adjustments: [...adjustments],
    withAbsent,
    next: form.next,
  });
}

type Surroundings = { absent: Maybe<string>; openCards: EffectLine[]; nextScenes: Option[] };

function surroundings(stage: Stage, ending: Ending): Surroundings {
  const absent = ending === "episode" ? absentFrom(stage).map(({ name }) => name) : [];
  return {
    absent: absent.length > 0 && listOf(absent),
    openCards: rollsLeftInScene().map((card) => {
      const waiting = card.waitingFor().map(({ what }) => say(what));
      return {
        text: card.parent.alias,
        cause: waiting.length > 0 ? listOf(waiting) : t("FAF.Fate.Ending.unsettled"),
      };
    }),
    nextScenes: documentOptions(preparedScenes()),
  };
}
