/** What Fate does when an episode begins, loses characters or ends. */
import type { EpisodeGame } from "../table/data/episodes.ts";
import { currentScene, heldBy, peopleIn, stageAt } from "./data/cast.ts";
import { openRollCards } from "./data/open-rolls.ts";
import { lapseCompels } from "./requests/compels.ts";
import { planEnding } from "./requests/ending.ts";
import { createScene } from "./requests/scenes.ts";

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
    lapseCompels(changes, isTheirs);
  },
  end: (changes, episode) =>
    planEnding(changes, {
      stage: stageAt(episode),
      ending: "episode",
      adjustments: new Map(),
      withAbsent: true,
    }),
};
