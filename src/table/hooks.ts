import { cardOf } from "../core/card.ts";
import { findActor, isActor, write } from "../core/documents.ts";
import { openCards, recheckCard } from "../core/open-cards.ts";
import { attempt } from "../core/refusal.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { rulesetOf } from "../ui/ruleset.ts";
import { episodeGames, episodeOf, placeAt, runningEpisodes } from "./data/episodes.ts";

const ACTOR_UUID = /(Scene\.\w{16}\.Token\.\w{16}\.)?Actor\.\w{16}/g;

/** A card that does not say where it is posted is at the table of the first person that it names or changes. */
export function placeCards(): void {
  Hooks.on("preCreateChatMessage", (message) => {
    const card = cardOf(message);
    if (!card) return placeSpeech(message);
    if (card.place) return;
    const named = (JSON.stringify(card._source).match(ACTOR_UUID) ?? []).map((uuid) => findActor(uuid));
    const people = [message.speakerActor, ...named].filter((actor) => actor instanceof Actor);
    // An NPC who is at no table goes to that of whoever they deal with.
    const first = people.find((actor) => actor.type.endsWith("Character") || episodeOf(actor));
    const place = placeAt(rulesetOf(message)?.id, episodeOf(first));
    message.updateSource({ system: { place } } as never);
  });
}

/** While there is only the main table, a plain message is left as it is. */
function placeSpeech(message: ChatMessage): void {
  const speaker = message.speakerActor;
  if (!speaker || runningEpisodes().length === 0) return;
  const place = placeAt(rulesetOf(speaker)?.id, episodeOf(speaker));
  message.updateSource({ flags: { [SYSTEM_ID]: { place } } });
}

/** A duplicate or an imported episode must not seat anyone at a second table. */
export function keepCastsApart(): void {
  Hooks.on("preCreateActor", (actor) => {
    if (!isActor(actor, "episode")) return;
    const free = (uuids: string[]): string[] => uuids.filter((uuid) => !episodeOf({ uuid }));
    actor.updateSource({ system: { cast: free(actor.system.cast), present: free(actor.system.present) } });
  });
}

/** A deleted episode's cards lose their steps, and its scene or job is a prepared one again. */
export function releaseDeletedEpisodes(): void {
  Hooks.on("deleteActor", (episode, _options, userId) => {
    if (!isActor(episode, "episode")) return;
    const placed = game.messages.contents
      .flatMap((message) => cardOf(message) ?? [])
      .filter(({ place }) => place?.episode?.uuid === episode.uuid);
    // When an episode's start is taken back, its cast's cards are opened again before the episode is gone.
    new Set([...placed, ...openCards()]).forEach(recheckCard);
    const scene = episodeGames[episode.system.game].sceneAt?.(episode);
    if (scene && userId === game.userId && game.user.isGM)
      void attempt(() => write(scene, { "system.current": false }));
  });
}
