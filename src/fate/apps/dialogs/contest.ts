/** The GM sets up a contest or a challenge. */
import { nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { episodeOfCard, type Episode } from "../../../table/data/episodes.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import { optionsOf } from "../../../ui/windows/parts.ts";
import { ensureScene } from "../../api-scenes.ts";
import { peopleIn, stageAt } from "../../data/cast.ts";
import { CONTEST_KINDS, type ContestCard, type ContestKind } from "../../data/contest-card.ts";
import { addTasks, MOST_LANES, startContest } from "../../requests/contest.ts";

type Task = { task: string; actor: string | null; difficulty: number };

interface ContestForm {
  kind?: ContestKind;
  title?: string;
  actors?: string[];
  /** By the person's place in the list. */
  contestants?: Record<string, { actor: string; modifier: number | null }>;
  passive?: { task: string; difficulty: number };
  /** By row. */
  tasks?: Record<string, Task>;
}

function tasksIn({ tasks = {} }: ContestForm): Task[] {
  return Object.values(tasks).filter(({ task }) => task.trim());
}

function contestantsIn({ contestants = {}, passive }: ContestForm): Partial<Task & { modifier: number }>[] {
  return [
    ...Object.values(contestants).map(({ actor, modifier }) => ({ actor, modifier: modifier ?? 0 })),
    ...(passive?.task.trim() ? [passive] : []),
  ];
}

/** With a card, only its further tasks are asked for. There is always one empty row more. */
function ask(episode: Episode | null, card?: ContestCard): Promise<ContestForm | null> {
  const people = peopleIn(stageAt(episode)).map((actor) => ({
    value: actor.uuid,
    label: nameOf(actor),
    img: actor.img,
  }));
  const kindOf = (form?: ContestForm): ContestKind => card?.kind ?? form?.kind ?? "contest";
  return askForm<ContestForm>({
    game: "fate",
    title: t(card ? "FAF.Fate.Contest.addTasks" : "FAF.Fate.Contest.open"),
    submit: t(card ? "FAF.Fate.Cast.submit" : "FAF.Fate.Contest.submit"),
    icon: "fa-trophy",
    width: 520,
    template: "fate/dialogs/contest",
    context(form) {
      const filled = Object.values(form?.tasks ?? {}).findLastIndex(({ task }) => task.trim()) + 1;
      const length = Math.min(filled + 1, MOST_LANES - (card?.lanes.length ?? 0));
      return {
        kinds: !card && optionsOf(CONTEST_KINDS, (kind) => `FAF.Fate.Contest.Kind.${kind}`),
        about: t(`FAF.Fate.Contest.About.${kindOf(form)}`),
        isContest: kindOf(form) === "contest",
        people,
        contestants: people
          .map((person, row) => ({ ...person, field: `contestants.${row}` }))
          .filter(({ value }) => form?.actors?.includes(value)),
        tasks: Array.from({ length }, (_, row) => ({
          field: `tasks.${row}`,
          label: t("FAF.Fate.Contest.taskName", { number: row + 1 }),
        })),
      };
    },
    validate(form) {
      if (kindOf(form) === "challenge")
        return tasksIn(form).length === 0 ? t("FAF.Fate.Contest.needsTask") : null;
      return contestantsIn(form).length < 2 ? t("FAF.Fate.Contest.needsTwo") : null;
    },
  });
}

export async function askContest(episode: Episode | null): Promise<void> {
  const form = await ask(episode);
  if (!form) return;
  const { kind = "contest", title = "" } = form;
  // NPCs earn into the scene's pool.
  await ensureScene(episode);
  const lanes = kind === "contest" ? contestantsIn(form) : tasksIn(form);
  await startContest.send({ kind, title, lanes, episode: episode?.uuid });
}

export async function askTasks(card: ContestCard): Promise<void> {
  const form = await ask(episodeOfCard(card), card);
  if (form) await addTasks.send({ card: card.uuid, lanes: tasksIn(form) });
}
