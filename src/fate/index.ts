import { systemPath } from "../core/system.ts";
import { episodeGames } from "../table/data/episodes.ts";
import { clockView } from "../table/apps/clocks.ts";
import { ClockCard } from "../table/data/clock.ts";
import type { Ruleset } from "../ui/ruleset.ts";
import { compelView } from "./apps/cards/compel.ts";
import { contestView } from "./apps/cards/contest.ts";
import { noticeView, rollCallView, summaryView } from "./apps/cards/others.ts";
import { rollView } from "./apps/cards/roll.ts";
import { application } from "./apps/application.ts";
import { bringCasts, describe, prepareOpening } from "./apps/compendium.ts";
import { presentScenes } from "./apps/screens/scene-panel.ts";
import { AspectSheet } from "./apps/sheets/aspect.ts";
import { FateCharacterSheet } from "./apps/sheets/character.ts";
import { FateNpcSheet } from "./apps/sheets/npc.ts";
import { FateSceneSheet } from "./apps/sheets/scene.ts";
import { StuntSheet } from "./apps/sheets/stunt.ts";
import { readCommand, shortcuts, use } from "./apps/shortcuts.ts";
import { AspectModel, ConsequenceModel } from "./data/aspect.ts";
import { CompelCard, NoticeCard, SummaryCard } from "./data/cards.ts";
import { isParticipant } from "./data/cast.ts";
import { FateCharacterModel } from "./data/character.ts";
import { ContestCard } from "./data/contest-card.ts";
import { FateRoll } from "./data/dice.ts";
import { trackEndings } from "./data/endings.ts";
import { FateNpcModel } from "./data/npc.ts";
import { FateRollCallCard } from "./data/roll-call-card.ts";
import { RollCard } from "./data/roll-card.ts";
import { FateSceneModel } from "./data/scene.ts";
import { fateSettings } from "./data/settings.ts";
import { StuntModel } from "./data/stunt.ts";
import { fateEpisodes } from "./hooks.ts";
import * as requests from "./requests/index.ts";
import { ruleQuestions, ruleSetSwitch } from "./rule-choice.ts";

export const fate = {
  id: "fate",
  actors: {
    fateCharacter: {
      model: FateCharacterModel,
      sheet: FateCharacterSheet,
      linked: true,
      rolls: true,
      token: { bars: ["stressLeft"], values: ["fatePoints", "wallet"] },
    },
    fateNpc: {
      model: FateNpcModel,
      sheet: FateNpcSheet,
      rolls: true,
      token: { bars: ["stressLeft"], values: [] },
    },
    fateScene: { model: FateSceneModel, sheet: FateSceneSheet },
  },
  items: {
    aspect: { model: AspectModel, sheet: AspectSheet },
    consequence: { model: ConsequenceModel, sheet: AspectSheet },
    stunt: { model: StuntModel, sheet: StuntSheet },
  },
  cards: {
    fateClock: { model: ClockCard, view: clockView },
    fateRoll: { model: RollCard, view: rollView },
    fateNotice: { model: NoticeCard, view: noticeView },
    fateCompel: { model: CompelCard, view: compelView },
    fateContest: { model: ContestCard, view: contestView },
    fateRollCall: { model: FateRollCallCard, view: rollCallView },
    fateSummary: { model: SummaryCard, view: summaryView },
  },
  rolls: [FateRoll],
  requests: Object.values(requests),
  settings: [...Object.values(fateSettings), ruleSetSwitch],
  statuses: [
    {
      id: "takenOut",
      name: "FAF.Fate.Status.takenOut",
      img: systemPath("icons/status/takenOut.svg"),
      appliesTo: (actor) => isParticipant(actor) && actor.system.status === "takenOut",
    },
  ],
  isOut: (actor) => isParticipant(actor) && actor.system.status !== "active",
  screen: async () => (await import("./apps/screens/gm-screen.ts")).FateScreen.open(),
  screenIcon: "fa-book-open",
  application: { ...application, form: async () => (await import("./apps/draft-form.ts")).form },
  commandWords: ["fate", "фейт", "судьба"],
  readCommand,
  shortcuts,
  use,
  describe,
  prepareOpening,
  questions: ruleQuestions,
  importExport: async () => (await import("./import-export/index.ts")).forms,
  sampleRolls: async () => (await import("./self-check.ts")).sampleRolls(),
  init() {
    episodeGames.fate = fateEpisodes;
    trackEndings();
    bringCasts();
    presentScenes();
  },
} satisfies Ruleset;
