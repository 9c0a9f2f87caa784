/** The GM's two dialogs in which characters are ticked. */
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import { askForm } from "../../foundry/windows/dialogs.ts";
import { optionsOf, type Option } from "../../foundry/windows/options.ts";
import { callForRoll } from "../commands/call-for-roll.ts";
import { rewardJob } from "../commands/reward-job.ts";
import { visibleActors, type Crew } from "../family/parties.ts";
import type { Character } from "../people.ts";
import { isOutOfGame, obstacleTo } from "../rules/readiness.ts";
import { STATS, type Stat } from "../rules/terms.ts";
import { lengthProblem } from "./reason.ts";

/** From a crew's sheet, its members are ticked to begin with; otherwise all who are at large. */
export async function askJob(crew?: Crew): Promise<void> {
  const roster = rosterOf(({ uuid, system }) => ({
    checked:
      system.status === "active" && (crew?.system.members.some((member) => member.uuid === uuid) ?? true),
    price: `${t("FAF.Mafia.Track.xp")} ${system.xp.value}/${system.xp.max}`,
  }));
  const values = await askForm<{ actors: string[]; job: string }>({
    game: "mafia",
    title: t("FAF.Mafia.Job.title"),
    submit: t("FAF.Mafia.Job.submit"),
    icon: "fa-champagne-glasses",
    template: "mafia/dialogs/job",
    context: { roster },
    validate: ({ actors, job }) => problemWith(actors, job),
  });
  if (values) await rewardJob.send(values);
}

export async function askCall(): Promise<void> {
  const roster = rosterOf(({ system }) => ({ checked: obstacleTo(system, false) === null }));
  const values = await askForm<{ actors: string[]; stat: Stat; illegal: boolean; stakes: string }>({
    game: "mafia",
    title: t("FAF.Mafia.Call.title"),
    submit: t("FAF.Mafia.Call.submit"),
    icon: "fa-dice",
    width: 480,
    template: "mafia/dialogs/roll-call",
    context: { roster, stats: optionsOf(STATS, (stat) => `FAF.Mafia.Stat.${stat}`) },
    validate: ({ actors, stakes }) => problemWith(actors, stakes),
  });
  if (values) await callForRoll.send(values);
}

function rosterOf(details: (character: Character) => Partial<Option>): object[] {
  const inPlay = visibleActors("mafiaCharacter").filter(({ system }) => !isOutOfGame(system.status));
  if (inPlay.length === 0) throw new Refusal("FAF.Mafia.Screen.noCharacters");
  return inPlay.map((each) => ({ value: each.uuid, label: each.name, img: each.img, ...details(each) }));
}

function problemWith(actors: string[], text: string): string | null {
  return actors.length === 0 ? t("FAF.Mafia.Job.nobody") : lengthProblem(text);
}
