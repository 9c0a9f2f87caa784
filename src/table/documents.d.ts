import type { EpisodeModel } from "./data/episode.ts";

declare global {
  namespace FateAndFamily {
    interface Actors {
      episode: typeof EpisodeModel;
    }
  }
}
