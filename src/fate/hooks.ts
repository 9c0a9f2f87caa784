import { isActor } from "../core/documents.ts";
import { attempt } from "../core/refusal.ts";
import { actorsOf } from "../table/data/roster.ts";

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
