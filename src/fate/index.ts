import { systemPath } from "../foundry/system.ts";
import type { Ruleset } from "../foundry/ruleset.ts";
import { RollCall } from "./cards/roll-call.ts";
import { Summary } from "./cards/summary.ts";
import { advance } from "./commands/advance.ts";
import { addNewNpc, addNpc, bringIn, setSide } from "./commands/cast.ts";
import { end, endEpisode, endScene } from "./commands/end.ts";
import { awardPoints, grantAdvancement } from "./commands/rewards.ts";
import { answerRollCall, callForRoll, closeRollCall } from "./commands/roll-call.ts";
import { makeFirstScene, openScene } from "./commands/stage.ts";
import { AspectModel } from "./models/aspect.ts";
import { FateCharacterModel } from "./models/character.ts";
import { ConsequenceModel } from "./models/consequence.ts";
import { FateNpcModel } from "./models/npc.ts";
import { FateSceneModel } from "./models/scene.ts";
import { play } from "./play.ts";
import { openGmScreen, presentScenes } from "./screens/open.ts";
import { fateSettings } from "./settings.ts";
import { AspectSheet } from "./sheets/aspect-sheet.ts";
import { FateCharacterSheet } from "./sheets/character-sheet.ts";
import { FateNpcSheet } from "./sheets/npc-sheet.ts";
import { FateSceneSheet } from "./sheets/scene-sheet.ts";
import { isParticipant } from "./stage/cast.ts";
import { keepRoster } from "./stage/roster.ts";

/** `play` holds the exchange: the roll, its card and stunts. What surrounds it is listed here. */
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
    ...play.items,
  },
  cards: { ...play.cards, fateRollCall: RollCall, fateSummary: Summary },
  rolls: play.rolls,
  requests: [
    ...play.requests,
    ...[makeFirstScene, openScene, end],
    ...[setSide, bringIn, addNpc, addNewNpc],
    ...[callForRoll, answerRollCall, closeRollCall],
    ...[awardPoints, grantAdvancement, advance],
  ],
  settings: Object.values(fateSettings),
  statuses: [
    {
      id: "takenOut",
      name: "FAF.Fate.Status.takenOut",
      img: systemPath("icons/status/takenOut.svg"),
      appliesTo: (actor) => isParticipant(actor) && actor.system.status === "takenOut",
    },
  ],
  api: { ...play.api, endScene, endEpisode },
  screen: openGmScreen,
  transfer: async () => (await import("./transfer/index.ts")).transfer,
  commandWords: ["fate", "фейт", "судьба"],
  habits: async () => (await import("./habits.ts")).habits,
  init() {
    keepRoster();
    presentScenes();
  },
} satisfies Ruleset;
