/** Who and what is at a Mafia table. Wherever an episode is asked for, null is the main table. */
import { findActor, isActor, type ActorOf } from "../../core/documents.ts";
import { findCampaign } from "../../table/data/campaign.ts";
import { episodeOf, requireSameTable, type Episode } from "../../table/data/episodes.ts";
import { actorsOf, remembered } from "../../table/data/roster.ts";
import type { Npc, Person } from "./people.ts";
import { settings } from "./settings.ts";

export type Job = ActorOf<"mafiaScene">;

export function jobAt(episode: Episode | null): Job | null {
  const current = remembered("current jobs", () => {
    const played = actorsOf("mafiaScene").filter(({ system }) => system.current);
    return new Map(played.map((job) => [job.system.episode, job]));
  });
  return current.get(episode?.uuid ?? null) ?? null;
}

/** One whose episode is over is prepared again. */
export function isPlayed(job: Job): boolean {
  return jobAt(episodeOf(job)) === job;
}

export function presentAt(episode: Episode | null): Npc[] {
  return (
    (episode ?? findCampaign())?.system.present.flatMap((uuid) => findActor(uuid, "mafiaNpc") ?? []) ?? []
  );
}

/** A player character is always at some table. An NPC is at none until the GM brings them in. */
export function isSeated(person: Person): boolean {
  const atMainTable = findCampaign()?.system.present.includes(person.uuid) ?? false;
  return person.type === "mafiaCharacter" || atMainTable || episodeOf(person) !== null;
}

export function isWithinReach(actor: Person, target: Person): boolean {
  return !isSeated(actor) || !isSeated(target) || episodeOf(actor) === episodeOf(target);
}

export function requireWithinReach(actor: Person, target: Person): void {
  if (!isWithinReach(actor, target)) requireSameTable(actor, target);
}

export function isSafe(episode: Episode | null): boolean {
  return episode ? episode.system.safePlace : settings.safePlace.get();
}

/** A copy made for one scene, which the GM has not since given a name of its own. */
export function isNameless({ name, system }: Npc): boolean {
  return name === system.serialName;
}

/** What a job can bring to a table. */
export type Source = ActorOf<"mafiaNpc" | "mafiaCrew">;

export async function loadSource(link: string | null): Promise<Source | null> {
  const found: unknown = link && (await foundry.utils.fromUuid(link).catch(() => null));
  return isActor(found, "mafiaNpc", "mafiaCrew") ? found : null;
}
