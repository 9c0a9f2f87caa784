/** Who plays where. Wherever an episode is asked for or given, null is the main table. */
import { cardOf, type AnyCard, type Place } from "../../core/card.ts";
import { findActor, isActor, referenceTo, requireActor, type ActorOf } from "../../core/documents.ts";
import { byName, t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { CHARACTER_TYPES, GAMES, SYSTEM_ID, type GameId } from "../../core/system.ts";
import { byTerm } from "../../lib/objects.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Changes } from "../../requests/changes.ts";
import { isApplicant } from "./application.ts";
import { actorsOf, remembered } from "./roster.ts";

export type Episode = ActorOf<"episode">;
export type CharacterOf<Game extends GameId> = ActorOf<`${Game}Character`>;

/** What a game adds to its episodes. */
export interface EpisodeGame {
  /** The UUIDs of the NPCs, and of anything else, that an episode holds besides its cast and those `present`. */
  others?(episode: Episode): string[];
  /** Who is there, if that is not simply its cast and those `present`. */
  people?(episode: Episode): Actor[];
  /** The scene that a table is playing. */
  sceneAt?(episode: Episode | null): Actor | null;
  /** Plans whatever a new episode starts with. */
  begin?(changes: Changes, episode: Reference<string>, cast: Actor[]): void;
  /** Plans what follows from characters leaving the tables that they are at. */
  leave?(changes: Changes, characters: Actor[]): void;
  /** Plans the game's part of an ending, and posts its card. */
  end?(changes: Changes, episode: Episode, sender: User): void;
}

/** Each game fills in its own, in `init`. */
export const episodeGames = byTerm(GAMES, (): EpisodeGame => ({}));

/** By name; of one game, or of both. */
export function runningEpisodes(gameId?: GameId): readonly Episode[] {
  return remembered(`running ${gameId}`, () =>
    actorsOf("episode").filter(({ system }) => system.running && system.game === (gameId ?? system.game)),
  );
}

/** The running episode of a character, or of an NPC or a scene that is in one. An episode's is itself. */
export function episodeOf(actor: { uuid: string | null } | null | undefined): Episode | null {
  const seats = remembered("seats", () => {
    const seated = runningEpisodes().flatMap((episode) => {
      const { game: gameId, cast, present } = episode.system;
      const all = [episode.uuid, ...cast, ...present, ...(episodeGames[gameId].others?.(episode) ?? [])];
      return all.map((uuid) => [uuid, episode] as const);
    });
    return new Map(seated);
  });
  // An unlinked token of a player character plays where the character does.
  const own = isActor(actor, ...CHARACTER_TYPES) && actor.isToken;
  return seats.get(own ? `Actor.${actor.id}` : (actor?.uuid ?? "")) ?? null;
}

export function tableName(episode: Episode | null): string {
  return episode?.name ?? t("FAF.Episode.mainTable");
}

/** Null for the main table. Refuses an episode that is over. */
export function requireEpisode(uuid: string, gameId?: GameId): Episode;
export function requireEpisode(uuid: string | null | undefined, gameId?: GameId): Episode | null;
export function requireEpisode(uuid: string | null | undefined, gameId?: GameId): Episode | null {
  if (uuid === null || uuid === undefined) return null;
  const episode = requireActor(uuid, "episode");
  const { name, system } = episode;
  if (!system.running) throw new Refusal("FAF.Episode.Refused.over", { name });
  if (gameId && system.game !== gameId) throw new Refusal("FAF.Episode.Refused.otherGame", { name });
  return episode;
}

/** Every approved player character of a game, by name. */
export function playerCharacters<Game extends GameId>(gameId: Game): readonly CharacterOf<Game>[] {
  const all = (): readonly Actor[] => actorsOf(`${gameId as GameId}Character`);
  return remembered(`approved ${gameId}`, () =>
    all().filter((character) => !isApplicant(character)),
  ) as CharacterOf<Game>[];
}

/** The player characters at one table, by name. An episode's are found with no look at anyone else. */
export function charactersAt<Game extends GameId>(
  gameId: Game,
  episode: Episode | null,
): readonly CharacterOf<Game>[] {
  return remembered(`at ${gameId} ${episode?.uuid}`, () => {
    if (!episode) return playerCharacters<GameId>(gameId).filter((character) => !episodeOf(character));
    const cast: unknown[] = episode.system.cast.map((uuid) => findActor(uuid));
    const found: Actor[] = cast.filter((actor) => isActor(actor, `${gameId as GameId}Character`));
    return byName(found.filter((character) => !isApplicant(character)));
  }) as CharacterOf<Game>[];
}

/** The player characters and the NPCs who are there. */
export function peopleOf(episode: Episode): Actor[] {
  const { game: gameId, present } = episode.system;
  const own = episodeGames[gameId].people?.(episode);
  return own ?? [...charactersAt(gameId, episode), ...present.flatMap((uuid) => findActor(uuid) ?? [])];
}

/** Whether the user has a character in the episode, or runs it. */
export function isUsersEpisode(user: User, { system: { runner, cast } }: Episode): boolean {
  return user.isGM
    ? runner === user.id
    : cast.some((uuid) => findActor(uuid)?.testUserPermission(user, "OWNER"));
}

export function episodesOfUser(user: User): Episode[] {
  return runningEpisodes().filter((episode) => isUsersEpisode(user, episode));
}

/** Where a card was posted, or a character spoke. Null for any other message. */
export function placeOf(message: ChatMessage): Place | null {
  const card = cardOf(message);
  if (!card) return message.getFlag(SYSTEM_ID, "place") ?? null;
  return card.place ?? { episode: null, scene: null };
}

/** Where a card that was posted now would be. */
export function placeAt(gameId: GameId | undefined, episode: Episode | null): Place {
  const scene = gameId && episodeGames[gameId].sceneAt?.(episode);
  return { episode: episode && referenceTo(episode), scene: scene ? referenceTo(scene) : null };
}

/** The running episode that a card was posted in. What an ended one left open is the main table's to see to. */
export function episodeOfCard({ place }: Pick<AnyCard, "place">): Episode | null {
  return episodeOf(place?.episode);
}

/** Whether the card's episode is over, or one of these people has since gone to another table. */
export function isLeftBehind(card: Pick<AnyCard, "place">, people: (Actor | null)[]): boolean {
  const episode = episodeOfCard(card);
  if (card.place?.episode && !episode) return true;
  return people.some((person) => person && episodeOf(person) !== episode);
}

/** Refuses to let play cross from one table to another. */
export function requireSameTable(actor: Actor, other: Actor): void {
  if (episodeOf(actor) !== episodeOf(other))
    throw new Refusal("FAF.Episode.Refused.apart", { name: actor.name, other: other.name });
}
