import type { EpisodeGame } from "../../table/data/episodes.ts";
import { currentScene, heldBy, stageAt } from "../data/cast.ts";
import { planEnding } from "./ending.ts";
import { createScene } from "./scenes.ts";

/** What Fate adds to an episode. */
export const fateEpisodes: EpisodeGame = {
  others: heldBy,
  sceneAt: currentScene,
  begin: createScene,
  end: (changes, episode) =>
    planEnding(changes, {
      stage: stageAt(episode),
      ending: "episode",
      adjustments: new Map(),
      withAbsent: true,
    }),
};
