import type { Ruleset } from "../foundry/ruleset.ts";
import { systemPath } from "../foundry/system.ts";
import { CompelCard } from "./cards/compel-card.ts";
import { NoticeCard } from "./cards/notice-card.ts";
import { RollCallCard } from "./cards/roll-call-card.ts";
import { RollCard } from "./cards/roll-card.ts";
import { SummaryCard } from "./cards/summary-card.ts";
import { FateRoll } from "./dice/fate-roll.ts";
import { AspectModel } from "./models/aspect.ts";
import { FateCharacterModel } from "./models/character.ts";
import { ConsequenceModel } from "./models/consequence.ts";
import { FateNpcModel } from "./models/npc.ts";
import { FateSceneModel } from "./models/scene.ts";
import { StuntModel } from "./models/stunt.ts";
import { endings, play } from "./on-demand.ts";
import { openGmScreen, presentScenes } from "./screens/open.ts";
import { fateSettings } from "./settings.ts";
import { AspectSheet, FateCharacterSheet, FateNpcSheet, FateSceneSheet, StuntSheet } from "./sheets/index.ts";
import { isParticipant } from "./stage/cast.ts";
import { keepRoster } from "./stage/roster.ts";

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
    fateRoll: RollCard,
    fateNotice: NoticeCard,
    fateCompel: CompelCard,
    fateRollCall: RollCallCard,
    fateSummary: SummaryCard,
  },
  rolls: [FateRoll],
  requests: () => import("./requests.ts"),
  settings: Object.values(fateSettings),
  statuses: [
    {
      id: "takenOut",
      name: "FAF.Fate.Status.takenOut",
      img: systemPath("icons/status/takenOut.svg"),
      appliesTo: (actor) => isParticipant(actor) && actor.system.status === "takenOut",
    },
  ],
  api: {
    roll: play.rollFate,
    defend: play.defend,
    invoke: play.invoke,
    settle: play.settle,
    absorb: play.absorb,
    concede: play.concede,
    declare: play.declare,
    result: play.result,
    endScene: endings.endScene,
    endEpisode: endings.endEpisode,
  },
  screen: openGmScreen,
  transfer: async () => (await import("./transfer/index.ts")).transfer,
  commandWords: ["fate", "фейт", "судьба"],
  habits: async () => (await import("./habits.ts")).habits,
  rollTrials: async () => (await import("./roll-trials.ts")).rollTrials(),
  init() {
    keepRoster();
    presentScenes();
  },
} satisfies Ruleset;
