/** The GM's two dialogs in which characters are ticked. */
import { t } from "../../../core/i18n.ts";
import { askCharacters, characterOption } from "../../../table/apps/roll-call.ts";
import { optionsOf, type Option } from "../../../ui/windows/parts.ts";
import { visibleActors, type Character, type Crew } from "../../data/people.ts";
import { rewardJob } from "../../requests/advances.ts";
import { callForRoll } from "../../requests/roll-call.ts";
import { isOutOfGame, obstacleTo } from "../../rules/standing.ts";
import { STATS, type Stat } from "../../rules/terms.ts";
import { lengthProblem } from "./prompts.ts";

const PROBLEMS = { none: "FAF.Mafia.Screen.noCharacters", unticked: "FAF.Mafia.Job.nobody" };

/** From a crew's sheet, its members are ticked to begin with; otherwise all who are at large. */
export async function askJob(crew?: Crew): Promise<void> {
  const characters = rosterOf(({ uuid, system }) => ({
    checked:
      system.status === "active" && (crew?.system.members.some((member) => member.uuid === uuid) ?? true),
    price: `${t("FAF.Mafia.Track.xp")} ${system.xp.value}/${system.xp.max}`,
  }));
  await askCharacters<{ job: string }>({
    game: "mafia",
    title: t("FAF.Mafia.Job.title"),
    submit: t("FAF.Mafia.Job.submit"),
    icon: "fa-champagne-glasses",
    template: "mafia/dialogs/job",
    context: {},
    characters,
    problems: PROBLEMS,
    validate: ({ job }) => lengthProblem(job),
    act: (values) => rewardJob.send(values),
  });
}

export async function askCall(): Promise<void> {
  const characters = rosterOf(({ system }) => ({ checked: obstacleTo(system, false) === null }));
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

function rosterOf(details: (character: Character) => Partial<Option>): Option[] {
  const inPlay = visibleActors("mafiaCharacter").filter(({ system }) => !isOutOfGame(system.status));
  return inPlay.map((each) => ({ ...characterOption(each), ...details(each) }));
}
