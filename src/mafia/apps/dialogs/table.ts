/** The GM's questions about a table: who comes, who goes, which job, and the end. */
import { importActor, packedEntries } from "../../../core/catalogue.ts";
import { findActor, nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { typeIcon } from "../../../core/system.ts";
import { announceEnding, episodesApi } from "../../../table/api.ts";
import { waitingAt } from "../../../table/apps/screen.ts";
import type { Episode } from "../../../table/data/episodes.ts";
import { actorsOf } from "../../../table/data/roster.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import { askConfirm, askForm } from "../../../ui/windows/dialogs.ts";
import type { Npc } from "../../data/people.ts";
import { isNameless, isPlayed, isSeated, jobAt, presentAt } from "../../data/tables.ts";
import { bringIn, MOST_COPIES, playJob, sendAway } from "../../requests/tables.ts";
import { pickOne } from "./prompts.ts";

const NEW_JOB = "new";

export interface Arrival {
  npc: string | null;
  name: string;
  count: number;
}

/** The world's NPCs, then the compendia's that it does not have. `mayBeNew` also lets the GM just type a name. */
export function askArrival(act: (arrival: Arrival) => unknown, mayBeNew: boolean): Promise<unknown> {
  const own = actorsOf("mafiaNpc").filter((npc) => !isNameless(npc));
  const npcs = [
    ...own.map((npc) => ({ value: npc.uuid, label: nameOf(npc) })),
    ...packedEntries("mafiaNpc")
      .filter((entry) => !own.some(({ name }) => name === entry.name))
      .map(({ uuid, name }) => ({ value: uuid, label: t("FAF.Mafia.Present.packed", { name }) })),
  ];
  return askForm<Omit<Arrival, "name"> & { name?: string }>({
    game: "mafia",
    title: t("FAF.Mafia.Present.add"),
    submit: t("FAF.Mafia.Present.submit"),
    icon: "fa-user-plus",
    template: "mafia/dialogs/arrival",
    context: (values) => ({
      npcs,
      most: MOST_COPIES,
      blank: mayBeNew && t("FAF.Mafia.Present.someoneNew"),
      typed: mayBeNew && !values?.npc,
    }),
    act: (form) => act({ name: "", ...form }),
  });
}

export function askWhoComes(episode: Episode | null): Promise<unknown> {
  return askArrival((arrival) => bringIn.send({ ...arrival, episode: episode?.uuid ?? null }), true);
}

/** A nameless copy is deleted, or every fight would leave some in the sidebar. */
export async function dismiss(episode: Episode | null, npc: Npc): Promise<void> {
  await sendAway.send({ episode: episode?.uuid ?? null, npc: npc.uuid });
  if (isNameless(npc)) await npc.delete();
}

export async function chooseJob(episode: Episode | null): Promise<void> {
  const own = actorsOf("mafiaScene");
  const picked = await pickOne("job", [
    ...own.filter((job) => !isPlayed(job)),
    ...packedEntries("mafiaScene").filter((entry) => !own.some(({ name }) => name === entry.name)),
    { uuid: NEW_JOB, name: t("FAF.Mafia.Job.write"), img: typeIcon("mafiaScene") },
  ]);
  if (picked === NEW_JOB) {
    const data: object = { type: "mafiaScene", name: t("TYPES.Actor.mafiaScene") };
    const job = await Actor.implementation.create(data as Actor.CreateData);
    if (job) await openSheet(job, { editing: true });
  } else if (picked) {
    const job = findActor(picked) ?? (await importActor((await foundry.utils.fromUuid(picked)) as Actor));
    await changeJob(episode, job);
  }
}

/** With null, only closes the table's job. Its people leave with it. The main table has no ending but this. */
export async function changeJob(episode: Episode | null, job: Actor | null): Promise<void> {
  const former = jobAt(episode);
  const nameless = former ? presentAt(episode).filter(isNameless) : [];
  const about = t("FAF.Mafia.Job.confirmClose", { name: former?.name ?? "" });
  const text = episode ? about : `${about} ${t("FAF.Mafia.Job.savesLog")}`;
  if (former && !(await askToClose(episode, t("FAF.Mafia.Job.close"), text, "fa-box-archive"))) return;
  const card = await playJob.send({ episode: episode?.uuid ?? null, job: job?.uuid ?? null });
  if (former && !episode) await announceEnding({ episode, game: "mafia", card });
  await offerToDelete(nameless.filter((npc) => !isSeated(npc)));
}

async function deleteUnseated(copies: Npc[]): Promise<void> {
  const gone = copies.filter((npc) => !isSeated(npc));
  if (gone.length > 0) await Actor.implementation.deleteDocuments(gone.map(({ id }) => id ?? ""));
}

async function askToClose(
  episode: Episode | null,
  title: string,
  about: string,
  icon: string,
): Promise<boolean> {
  const answer = await askForm({
    game: "mafia",
    title,
    submit: title,
    icon,
    template: "ui/windows/confirm",
    follows: ["ChatMessage"],
    context() {
      const lines = waitingAt("mafia", episode).map(({ who, what }) => `${who} — ${what}`);
      return { lines, text: lines.length > 0 ? `${about} ${t("FAF.Mafia.Screen.unanswered")}` : about };
    },
  });
  return answer !== null;
}

export async function askEnding(episode: Episode): Promise<void> {
  const text = t("FAF.Mafia.Screen.endText", { name: episode.name });
  if (!(await askToClose(episode, t("FAF.Mafia.Screen.end"), text, "fa-flag-checkered"))) return;
  await episodesApi.end(episode);
  await offerToDelete(presentAt(episode).filter(isNameless));
}

/** The GM is asked, because undoing an ending or a closing would not bring the copies back. */
async function offerToDelete(copies: Npc[]): Promise<void> {
  const title = t("FAF.Mafia.Present.deleteCopies");
  const question = {
    title,
    submit: title,
    text: t("FAF.Mafia.Present.deleteCopiesText"),
    lines: copies.map(nameOf),
  };
  if (
    copies.length > 0 &&
    (await askConfirm({ ...question, game: "mafia", icon: "fa-trash-can", danger: true }))
  )
    await deleteUnseated(copies);
}
