import type { Features } from "../ui/ruleset.ts";
import { CampaignSheet } from "./apps/campaign-sheet.ts";
import { receiveDrafts, recordEdits } from "./application-hooks.ts";
import { offerApplications } from "./apps/applications.ts";
import { registerCastPicker } from "./apps/cast-picker.ts";
import { registerEpisodeChat } from "./apps/chat.ts";
import { ClockSheet } from "./apps/clocks.ts";
import { EpisodeSheet } from "./apps/episode-sheet.ts";
import { keepEpisodeTurns } from "./apps/episode-turns.ts";
import { registerTurns } from "./apps/tracker.ts";
import { CampaignModel } from "./data/campaign.ts";
import { ClockModel } from "./data/clock.ts";
import { EpisodeModel } from "./data/episode.ts";
import { applicationsSetting } from "./data/application.ts";
import { keepRoster } from "./data/roster.ts";
import { keepCastsApart, placeCards, releaseDeletedEpisodes } from "./hooks.ts";
import { guardImportData } from "./import-data.ts";
import { keepLogs } from "./import-export/index.ts";
import { createClock, tickClock } from "./requests/clocks.ts";
import { endEpisode, moveCharacters, startEpisode } from "./requests/episodes.ts";
import {
  approveApplication,
  noteEdits,
  sendBackApplication,
  submitApplication,
} from "./requests/applications.ts";
import { passTurn } from "./requests/pass-turn.ts";

/** What both games share. */
export const table = {
  id: "table",
  actors: {
    episode: { model: EpisodeModel, sheet: EpisodeSheet },
    campaign: { model: CampaignModel, sheet: CampaignSheet },
  },
  items: { clock: { model: ClockModel, sheet: ClockSheet } },
  cards: {},
  rolls: [],
  requests: [
    passTurn,
    submitApplication,
    approveApplication,
    sendBackApplication,
    noteEdits,
    startEpisode,
    moveCharacters,
    endEpisode,
    createClock,
    tickClock,
  ],
  settings: [applicationsSetting],
  statuses: [],
  init() {
    keepRoster();
    keepLogs();
    keepCastsApart();
    releaseDeletedEpisodes();
    guardImportData();
    placeCards();
    registerCastPicker();
    offerApplications();
    receiveDrafts();
    recordEdits();
    registerEpisodeChat();
    registerTurns();
    keepEpisodeTurns();
  },
} satisfies Features;
