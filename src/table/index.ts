import type { Features } from "../ui/ruleset.ts";
import { registerCastPicker } from "./apps/cast-picker.ts";
import { EpisodeSheet } from "./apps/episode-sheet.ts";
import { EpisodeModel } from "./data/episode.ts";
import { keepRoster } from "./data/roster.ts";
import { keepCastsApart, placeCards } from "./hooks.ts";
import { endEpisode, moveCharacters, startEpisode } from "./requests/episodes.ts";
import { passTurn } from "./requests/pass-turn.ts";

/** What both games share. */
export const table = {
  id: "table",
  actors: { episode: { model: EpisodeModel, sheet: EpisodeSheet } },
  items: {},
  cards: {},
  rolls: [],
  requests: [passTurn, startEpisode, moveCharacters, endEpisode],
  settings: [],
  statuses: [],
  init() {
    keepRoster();
    keepCastsApart();
    placeCards();
    registerCastPicker();
  },
} satisfies Features;
