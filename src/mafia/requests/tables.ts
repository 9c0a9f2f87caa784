/** Who is present at a table, which job it plays, and how its episode ends. */
import * as v from "valibot";
import { isActor, referenceTo, requireActor, requireGM } from "../../core/documents.ts";
import { listOf, phrase, type Phrase } from "../../core/i18n.ts";
import { openCards } from "../../core/open-cards.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Reference } from "../../lib/reference.ts";
import { setByHand } from "../../requests/by-hand.ts";
import type { Changes } from "../../requests/changes.ts";
import { standingEntries } from "../../requests/ledger.ts";
import type { ActorData } from "../../requests/paths.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { findCampaign, newCampaign } from "../../table/data/campaign.ts";
import {
  charactersAt,
  placeAt,
  requireEpisode,
  type Episode,
  type EpisodeGame,
} from "../../table/data/episodes.ts";
import { actorsOf } from "../../table/data/roster.ts";
import { closeCards, postedAt } from "../../table/requests/episodes.ts";
import { actorsNamed } from "../data/mentions.ts";
import { MoveCard } from "../data/move-card.ts";
import type { Character, Npc } from "../data/people.ts";
import { settings } from "../data/settings.ts";
import {
  isPlayed,
  isSafe,
  isSeated,
  jobAt,
  loadSource,
  presentAt,
  type Job,
  type Source,
} from "../data/tables.ts";
import { stateKey } from "../data/wording.ts";

export const MOST_COPIES = 9;

/** An NPC of the world or of a compendium comes to a table; with none given, a new one of this name. */
export const bringIn = defineRequest({
  name: "mafia.bringIn",
  payload: {
    episode: v.nullable(uuid),
    npc: v.nullable(uuid),
    name: text(200),
    count: integer(1, MOST_COPIES),
  },
  async plan({ payload: { npc, name, count, ...payload }, sender, changes }) {
    requireGM(sender);
    const episode = requireEpisode(payload.episode, "mafia");
    const source = npc === null ? null : await loadSource(npc);
    if (npc !== null && !isActor(source, "mafiaNpc")) throw new Refusal("FAF.Refusal.actorGone");
    if (!source && !name) throw new Refusal("FAF.Mafia.Present.nameless");
    seat(changes, episode, arrivals(changes, isActor(source, "mafiaNpc") ? source : name, count));
  },
});

export const sendAway = defineRequest({
  name: "mafia.sendAway",
  payload: { episode: v.nullable(uuid), npc: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const episode = requireEpisode(payload.episode, "mafia");
    seat(
      changes,
      episode,
      [],
      presentAt(episode).filter((npc) => npc.uuid === payload.npc),
    );
  },
});

/** Starts a job, with its people in place of those who were there. With null, only closes the one being played. */
export const playJob = defineRequest({
  name: "mafia.playJob",
  payload: { episode: v.nullable(uuid), job: v.nullable(uuid) },
  async plan({ payload, sender, changes }) {
    requireGM(sender);
    const episode = requireEpisode(payload.episode, "mafia");
    const job = payload.job === null ? null : requireActor(payload.job, "mafiaScene");
    if (job && isPlayed(job)) throw new Refusal("FAF.Mafia.Job.played", { name: job.name });
    const former = jobAt(episode);
    if (former) closeTable(changes, episode, former, phrase("FAF.Mafia.Job.closed"), []);
    if (job) {
      // Undoing the closing of an earlier job would now give the table two.
      for (const earlier of actorsOf("mafiaScene").filter(
        (each) => each !== job && wasJustClosed(each, episode),
      ))
        changes.toOwn(earlier, phrase("FAF.Mafia.Job.followed", { name: job.name })).relyOn("system.current");
      changes
        .toOwn(job, phrase("FAF.Mafia.Job.started"))
        .set("system.current", true, { label: null })
        .set("system.episode", episode?.uuid ?? null, { label: null });
    }
    const leaving = former ? presentAt(episode) : [];
    seat(
      changes,
      episode,
      await peopleOfJob(changes, job?.system.present ?? [], presentAt(episode)),
      leaving,
    );
  },
});

function wasJustClosed(job: Job, episode: Episode | null): boolean {
  const { current, episode: table } = job.system;
  const isLast = standingEntries(job).at(-1)?.cause.key === "FAF.Mafia.Job.closed";
  return isLast && !current && table === (episode?.uuid ?? null);
}

/** No card outlives its job or episode. Undoing the card that is posted here opens them all again. */
function closeTable(
  changes: Changes,
  episode: Episode | null,
  ended: Actor,
  title: Phrase,
  lines: Phrase[],
): void {
  const system = { subject: referenceTo(ended), title, lines };
  changes.post(postedAt(placeAt("mafia", episode), { type: "mafiaEvent", system } as const));
  closeCards(changes, "mafia", episode);
  const job = jobAt(episode);
  if (job) changes.toOwn(job, phrase("FAF.Mafia.Job.closed")).set("system.current", false, { label: null });
}

/** A compendium's crew comes into the world with its members: those who came for the job, and the rest in person. */
async function peopleOfJob(changes: Changes, listed: string[], here: Npc[]): Promise<Reference<string>[]> {
  const sources = (await Promise.all([...new Set(listed)].map(loadSource))).filter((each) => each !== null);
  const came = new Map<string | null, Reference<string>[]>();
  for (const npc of sources.filter((each) => isActor(each, "mafiaNpc")))
    came.set(npc.uuid, arrivals(changes, npc, listed.filter((each) => each === npc.uuid).length, here));

  for (const crew of sources.filter((each) => isActor(each, "mafiaCrew"))) {
    if (inWorld(crew)) continue;
    const members = [];
    for (const { uuid: member, mayDraw } of crew.system.members) {
      const npc = came.has(member) ? null : await loadSource(member);
      const people = npc ? [inPerson(changes, npc)] : (came.get(member) ?? []);
      members.push(...people.map((person) => ({ ...person, mayDraw })));
    }
    create(changes, crew, crew.name, { members });
  }
  return [...came.values()].flat();
}

/** One comes in person, unless they are already at a table. Several come as numbered copies, each unhurt. */
function arrivals(changes: Changes, npc: Npc | string, count: number, free: Npc[] = []): Reference<string>[] {
  const [source, name] = typeof npc === "string" ? [null, npc] : [npc, npc.name];
  const self = source && inWorld(source);
  const isBusy = self && isSeated(self) && !free.includes(self);
  if (count === 1 && !isBusy) return [source ? inPerson(changes, source) : create(changes, null, name)];
  const numbered = Array.from({ length: count + game.actors.size }, (_, index) => `${name} ${index + 1}`);
  return numbered
    .filter((each) => actorsNamed(each).length === 0)
    .slice(0, count)
    .map((serialName) => {
      const wounds = source && { wounds: { value: 0, max: source.system.wounds.max } };
      return create(changes, source, serialName, { ...wounds, status: "active", serialName });
    });
}

/** A compendium's entry that was imported earlier is known by its name. */
function inWorld<Own extends Source>(source: Own): Own | undefined {
  return source.pack ? (actorsNamed(source.name).find(({ type }) => type === source.type) as Own) : source;
}

function inPerson(changes: Changes, source: Source): Reference<string> {
  const self = inWorld(source);
  return self ? referenceTo(self) : create(changes, source, source.name);
}

function create(changes: Changes, source: Source | null, name: string, own: object = {}): Reference<string> {
  const { type = "mafiaNpc", img, items, prototypeToken } = source?.toObject() ?? {};
  const system = { ...source?.system.toObject(), ledger: [], entries: {}, ...own };
  const data = {
    name,
    type,
    img,
    items,
    system,
    prototypeToken: { ...prototypeToken, name, actorLink: true },
  };
  return { name, uuid: changes.createActor(data as ActorData) };
}

function seat(
  changes: Changes,
  episode: Episode | null,
  coming: Reference<string>[],
  leaving: Npc[] = [],
): void {
  const staying = presentAt(episode).filter((npc) => !leaving.includes(npc));
  const present = [...new Set([...staying, ...coming].map((npc) => npc.uuid))];
  const host = episode ?? findCampaign();
  const [how, who] = coming.length > 0 ? ["came", coming] : ["left", leaving];
  const cause = phrase(`FAF.Mafia.Present.${how}`, { names: listOf(who.map(({ name }) => name)) });
  if (host) changes.toOwn(host, cause).set("system.present", present, { label: null });
  else if (present.length > 0) changes.createActor(newCampaign({ system: { present } }));
}

/** What Mafia adds to an episode. Nothing heals or cools at its end: its card says how everyone stands. */
export const mafiaEpisodes: EpisodeGame = {
  others: (episode) => [jobAt(episode)?.uuid ?? []].flat(),
  sceneAt: jobAt,
  leave(changes, characters) {
    for (const card of openCards().filter((each) => each instanceof MoveCard))
      if (characters.some(({ uuid }) => uuid === card.roller.uuid || uuid === card.target.uuid))
        changes.amendAside(card, card.lapsed());
  },
  end(changes, episode) {
    const lines = charactersAt("mafia", episode).map(closingLine);
    closeTable(changes, episode, episode, phrase("FAF.Episode.ended"), lines);
  },
};

function closingLine({ name, system }: Character): Phrase {
  const { heat, bucks } = system;
  const state = phrase(stateKey(system));
  return phrase("FAF.Mafia.Screen.closingLine", { name, state, heat: heat.value, bucks });
}

export function toggleSafePlace(episode: Episode | null): Promise<void> {
  const safe = !isSafe(episode);
  return episode ? setByHand(episode, "system.safePlace", safe) : settings.safePlace.set(safe);
}
