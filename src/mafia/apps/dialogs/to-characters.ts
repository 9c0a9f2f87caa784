/** The GM's two dialogs in which characters are ticked. */
import { t } from "../../../core/i18n.ts";
import { askCharacters, characterOption } from "../../../table/apps/roll-call.ts";
import { charactersAt, type Episode } from "../../../table/data/episodes.ts";
import { optionsOf, type Option } from "../../../ui/windows/parts.ts";
import { crewsOf } from "../../data/funds.ts";
import { visibleActors, type Character, type Crew } from "../../data/people.ts";
import { jobAt } from "../../data/tables.ts";
import { rewardJob } from "../../requests/advances.ts";
import { MOST_BUCKS_AT_ONCE } from "../../requests/money.ts";
import { callForRoll } from "../../requests/roll-call.ts";
import { isOutOfGame, obstacleTo } from "../../rules/standing.ts";
import { STATS, type Stat } from "../../rules/terms.ts";
import { lengthProblem } from "./prompts.ts";

const PROBLEMS = { none: "FAF.Mafia.Screen.noCharacters", unticked: "FAF.Mafia.Job.nobody" };

/** Lists a table's cast. From a crew's sheet it lists everyone, with the members ticked. */
export async function askJob(episode: Episode | null, crew?: Crew): Promise<void> {
  const job = crew ? null : jobAt(episode);
  const cast = crew ? visibleActors("mafiaCharacter") : charactersAt("mafia", episode);
  const characters = optionsFor(cast, ({ uuid, system }) => ({
    checked:
      system.status === "active" && (crew?.system.members.some((member) => member.uuid === uuid) ?? true),
    price: `${t("FAF.Mafia.Track.xp")} ${system.xp.value}/${system.xp.max}`,
  }));
  await askCharacters<{ job: string; bucks: number; fund: string | null }>({
    game: "mafia",
    title: t("FAF.Mafia.Job.title"),
    submit: t("FAF.Mafia.Job.submit"),
    icon: "fa-champagne-glasses",
    template: "mafia/dialogs/job",
    context: {
      job,
      payout: job?.system.payout ?? 0,
      most: MOST_BUCKS_AT_ONCE,
      // The cast's own crews come before their rivals'.
      funds: [...new Set([...cast.flatMap(crewsOf), ...visibleActors("mafiaCrew")])].map(
        ({ uuid, name }) => ({
          value: uuid,
          label: t("FAF.Mafia.Job.toFund", { name }),
        }),
      ),
    },
    characters,
    problems: PROBLEMS,
    validate: ({ job }) => lengthProblem(job),
    act: (values) => rewardJob.send(values),
  });
}

export async function askCall(episode: Episode | null): Promise<void> {
  const characters = optionsFor(charactersAt("mafia", episode), ({ system }) => ({
    checked: obstacleTo(system, false) === null,
  }));
  await askCharacters<{ stat: Stat; illegal: boolean; stakes: string }>({
    game: "mafia",
    title: t("FAF.Mafia.Call.title"),
    submit: t("FAF.Mafia.Call.submit"),
    icon: "fa-dice",
    width: 480,
    template: "mafia/dialogs/roll-call",
    context: { stats: optionsOf(STATS, (stat) => `FAF.Mafia.Stat.${stat}`) },
    characters,
    problems: PROBLEMS,
    validate: ({ stakes }) => lengthProblem(stakes),
    act: (values) => callForRoll.send(values),
  });
}

function optionsFor(
  cast: readonly Character[],
  details: (character: Character) => Partial<Option>,
): Option[] {
  const inPlay = cast.filter(({ system }) => !isOutOfGame(system.status));
  return inPlay.map((each) => ({ ...characterOption(each), ...details(each) }));
}
