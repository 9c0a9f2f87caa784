/** What Fate does when an episode begins, loses characters, ends or is deleted. */
import { isActor } from "../core/documents.ts";
import { attempt } from "../core/refusal.ts";
import type { EpisodeGame } from "../table/data/episodes.ts";
import { actorsOf } from "../table/data/roster.ts";
import { currentScene, heldBy, peopleIn, stageAt } from "./data/cast.ts";
import { openRollCards } from "./data/open-rolls.ts";
import { planEnding } from "./requests/ending.ts";
import { createScene } from "./requests/scenes.ts";

/** The scene of a deleted episode is a prepared one again. */
export function releaseScenes(): void {
  Hooks.on("deleteActor", (episode, _options, userId) => {
    if (!isActor(episode, "episode") || userId !== game.userId || !game.user.isGM) return;
    for (const scene of actorsOf("fateScene").filter(
      ({ system }) => system.current && system.episode === episode.uuid,
    ))
      void attempt(() => scene.update({ system: { current: false } }));
  });
}

export const fateEpisodes: EpisodeGame = {
  others: heldBy,
  people: (episode) => peopleIn(stageAt(episode)),
  sceneAt: currentScene,
  begin: createScene,
  leave(changes, characters) {
    const isTheirs = (person: { uuid: string } | null): boolean =>
      characters.some(({ uuid }) => uuid === person?.uuid);
    for (const card of openRollCards())
      if (isTheirs(card.actor) || isTheirs(card.target)) changes.amendAside(card, card.lapsed());
  },
  end: (changes, episode) =>
    planEnding(changes, {
      stage: stageAt(episode),
      ending: "episode",
      adjustments: new Map(),
      withAbsent: true,
    }),
};
