/** What a click or a macro can do with episodes, clocks and applications. Each function rejects with a `Refusal`. */
import { findActor, isActor, itemsOf, requireActor, requireGM, requireItem } from "../core/documents.ts";
import { attempt, messageOf, Refusal } from "../core/refusal.ts";
import { GAMES, type GameId } from "../core/system.ts";
import { waitUntil } from "../lib/async.ts";
import { playedRulesets, rulesetOf } from "../ui/ruleset.ts";
import { findCampaign } from "./data/campaign.ts";
import type { Clock } from "./data/clock.ts";
import { addApproved } from "./data/approved-list.ts";
import { episodeOf, requireEpisode, type Episode } from "./data/episodes.ts";
import { actorsOf } from "./data/roster.ts";
import { createClock, tickClock } from "./requests/clocks.ts";
import {
  approveApplication,
  requireApplicant,
  sendBackApplication,
  submitApplication,
} from "./requests/applications.ts";
import { endEpisode, moveCharacters, startEpisode } from "./requests/episodes.ts";

/** How long an actor that the writer has made may take to arrive here. */
export const ARRIVAL_MS = 2000;

export interface Ended {
  /** Null for an episode of the main table. */
  episode: Episode | null;
  game: GameId;
  /** The card that tells of the ending. */
  card: ChatMessage | null;
}

/** Filled in by `keepLogs`, since the log is made in a layer above this one. */
export const logKeeper: {
  show?: (episode: Episode | null, gameId: GameId) => Promise<void>;
  save?: (ended: Ended) => Promise<unknown>;
} = {};

export async function showLog(episode: Episode | null, gameId: GameId): Promise<void> {
  await logKeeper.show?.(episode, gameId);
}

/** Runs on the client of the GM who ended an episode. It has ended even if its log cannot be saved. */
export async function announceEnding(ended: Ended): Promise<ChatMessage | null> {
  await attempt(() => logKeeper.save?.(ended));
  return ended.card;
}

/** Macros pass what they like. Null or nothing is the main table. */
export function episodeNamed(episode: Actor | null | undefined, gameId?: GameId): Episode | null {
  return requireEpisode(episode && (episode.uuid ?? ""), gameId);
}

/** `field` is the argument that a refusal names. */
export function requireActors(actors: readonly Actor[], field: string): readonly Actor[] {
  if (Array.isArray(actors) && actors.every((actor) => actor instanceof Actor)) return actors;
  throw new Refusal("FAF.Refusal.malformed", { field });
}

function uuidsOf(cast: readonly Actor[]): string[] {
  return requireActors(cast, "cast").map(({ uuid }) => uuid);
}

async function start(options: { name: string; game: GameId; cast?: readonly Actor[] }): Promise<Episode> {
  const { name, game: gameId, cast = [] } = { ...options };
  const before = new Set(actorsOf("episode"));
  await startEpisode.send({ name, game: gameId, cast: uuidsOf(cast) });
  const made = (): Episode | undefined =>
    actorsOf("episode").find((episode) => !before.has(episode) && episode.name === name.trim());
  await waitUntil(() => made() !== undefined, ARRIVAL_MS);
  return requireActor(made()?.uuid, "episode");
}

/** Into an episode; or, with null, back to the main table. */
async function move(cast: readonly Actor[], episode: Actor | null): Promise<void> {
  const actors = uuidsOf(cast);
  const to = episodeNamed(episode);
  const gameId = to?.system.game ?? GAMES.find((id) => findActor(actors[0], `${id}Character`)) ?? "fate";
  await moveCharacters.send({ game: gameId, actors, to: to?.uuid ?? null });
}

async function end(ending: Actor): Promise<ChatMessage | null> {
  const episode = requireEpisode(ending?.uuid ?? "");
  const card = await endEpisode.send({ episode: episode.uuid });
  return announceEnding({ episode, game: episode.system.game, card });
}

/** `game.system.api.episodes` */
export const episodesApi = {
  start,
  of: async (actor: Actor): Promise<Episode | null> => episodeOf(actor),
  move,
  end,
};

/** Whose look a clock takes. The world's take that of the first game played. */
export function gameOfHolder(holder: Actor | null): GameId {
  if (isActor(holder, "episode")) return holder.system.game;
  return ((holder && rulesetOf(holder)) ?? playedRulesets()[0])?.id ?? "fate";
}

interface NewClock {
  name: string;
  segments: number;
  episode?: Actor | null;
  hidden?: boolean;
}

async function create(options: NewClock): Promise<Clock> {
  const { name, segments, episode, hidden = false } = { ...options };
  const own = episodeNamed(episode);
  const clocks = (): Clock[] =>
    [own ?? findCampaign()].flatMap((holder) => (holder ? itemsOf(holder, "clock") : []));
  const before = new Set(clocks().map(({ id }) => id));
  await createClock.send({ name, segments, hidden, holder: own?.uuid ?? null });
  const made = (): Clock | undefined =>
    clocks().find((clock) => !before.has(clock.id) && clock.name === name.trim());
  await waitUntil(() => made() !== undefined, ARRIVAL_MS);
  return requireItem(made()?.uuid, "clock");
}

async function tick(subject: Item, by = 1): Promise<ChatMessage | null> {
  const clock = requireItem(subject?.uuid, "clock");
  return tickClock.send({ clock: clock.uuid, by, game: gameOfHolder(clock.parent) });
}

/** `game.system.api.clocks` */
export const clocksApi = { create, tick };

async function approve(actor: Actor): Promise<void> {
  requireGM(game.user);
  const character: Actor = requireApplicant(actor?.uuid);
  const ruleset = rulesetOf(character);
  // The list comes first: adding to it twice is harmless, and a second approval is refused.
  const listed = character.items.filter(({ type }) => type === ruleset?.application.listed);
  await addApproved(listed, (item) => ruleset?.describe(item).summary ?? "").catch((error: unknown) => {
    throw new Refusal("FAF.Refusal.writeFailed", { reason: messageOf(error) });
  });
  await approveApplication.send({ actor: character.uuid });
}

/** `game.system.api.applications` */
export const applicationsApi = {
  submit: async (actor: Actor): Promise<void> => void (await submitApplication.send({ actor: actor?.uuid })),
  approve,
  sendBack: async (actor: Actor, comment = ""): Promise<void> =>
    void (await sendBackApplication.send({ actor: actor?.uuid, comment })),
};
