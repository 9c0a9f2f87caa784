/** Starting an episode, moving people in and out of it, and ending it. */
import * as v from "valibot";
import type { Place } from "../../core/card.ts";
import { findActor, requireActor, requireGM } from "../../core/documents.ts";
import { listOf, phrase } from "../../core/i18n.ts";
import { openCards } from "../../core/open-cards.ts";
import { Refusal } from "../../core/refusal.ts";
import { GAMES, type GameId } from "../../core/system.ts";
import type { Changes } from "../../requests/changes.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { isApplicant } from "../data/application.ts";
import { episodeGames, episodeOf, episodeOfCard, requireEpisode, type Episode } from "../data/episodes.ts";
import { actorsOf } from "../data/roster.ts";

export const startEpisode = defineRequest({
  name: "episode.start",
  payload: {
    name: v.pipe(text(), v.nonEmpty()),
    game: v.picklist(GAMES),
    cast: v.array(uuid),
  },
  plan({ payload: { name, game: gameId, ...payload }, sender, changes }) {
    requireGM(sender);
    const cast = requireCast(gameId, payload.cast);
    for (const character of cast) {
      const other = episodeOf(character);
      if (other) throw new Refusal("FAF.Episode.Refused.busy", { name: character.name, episode: other.name });
    }
    const system = { game: gameId, cast: cast.map((each) => each.uuid), runner: sender.id ?? "" };
    const episode = { name, uuid: changes.createActor({ name, type: "episode", system }) };
    episodeGames[gameId].begin?.(changes, episode, cast);
    leaveTables(changes, gameId, cast, name);
  },
});

/** Moves characters into an episode from wherever they are; or, with none, back to the main table. */
export const moveCharacters = defineRequest({
  name: "episode.move",
  payload: { game: v.picklist(GAMES), actors: v.array(uuid), to: v.nullable(uuid) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const to = requireEpisode(payload.to, payload.game);
    const moving = requireCast(payload.game, payload.actors).filter((each) => episodeOf(each) !== to);
    if (moving.length === 0) return;
    for (const from of new Set(moving.flatMap((each) => episodeOf(each) ?? []))) {
      const gone = moving.filter((each) => episodeOf(each) === from);
      const cast = from.system.cast.filter((member) => !gone.some((each) => each.uuid === member));
      recast(changes, from, cast, "left", gone);
    }
    if (to) recast(changes, to, [...to.system.cast, ...moving.map((each) => each.uuid)], "joined", moving);
    leaveTables(changes, payload.game, moving, to?.name);
  },
});

export const endEpisode = defineRequest({
  name: "episode.end",
  payload: { episode: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const episode = requireEpisode(payload.episode);
    episodeGames[episode.system.game].end?.(changes, episode, sender);
    closeEpisode(changes, episode);
  },
});

/** Frees the cast. For a game that ends an episode by a request of its own. */
export function closeEpisode(changes: Changes, episode: Episode): void {
  changes.toOwn(episode, phrase("FAF.Episode.ended")).set("system.running", false, { label: null });
}

/** Closes the cards of one game that are open at a table. Undoing the request's own card opens them again. */
export function closeCards(changes: Changes, gameId: GameId, episode: Episode | null): void {
  for (const card of openCards()) {
    const lapsed = card.parent.type.startsWith(gameId) && episodeOfCard(card) === episode && card.lapsed();
    if (lapsed) changes.amendAside(card, lapsed);
  }
}

/** For a card whose place cannot be told from the people on it, or whose request moves them. */
export function postedAt<Card extends { system: object }>(place: Place, card: Card): Card {
  return { ...card, system: { ...card.system, place } };
}

function requireCast(gameId: GameId, uuids: string[]): Actor[] {
  return [...new Set(uuids)].map((each) => {
    const character: Actor = requireActor(each, `${gameId}Character`);
    const { name } = character;
    if (character.isToken) throw new Refusal("FAF.Refusal.wrongType", { name });
    if (isApplicant(character)) throw new Refusal("FAF.Episode.Refused.draft", { name });
    return character;
  });
}

function recast(changes: Changes, episode: Episode, cast: string[], how: string, who: Actor[]): void {
  const label = phrase(`FAF.Episode.${how}`, { names: listOf(who.map(({ name }) => name)) });
  const standing = cast.filter((member) => findActor(member));
  changes.toOwn(episode, phrase("FAF.Episode.recast")).set("system.cast", standing, { label });
}

function leaveTables(changes: Changes, gameId: GameId, characters: Actor[], name: string | undefined): void {
  episodeGames[gameId].leave?.(changes, characters);
  if (name === undefined) return;
  // Undoing the end of their last episode would now put them in two at once.
  const ended = actorsOf("episode").filter(({ system }) => !system.running);
  const time = ({ _stats }: Actor): number => _stats.createdTime ?? 0;
  const latestFirst = ended.toSorted((first, second) => time(second) - time(first));
  const last = characters.flatMap(
    (character) => latestFirst.find(({ system }) => system.cast.includes(character.uuid)) ?? [],
  );
  for (const episode of new Set(last))
    changes.toOwn(episode, phrase("FAF.Episode.movedOn", { name })).relyOn("system.running");
}
