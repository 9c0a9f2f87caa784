import type { Ruleset } from "../foundry/ruleset.ts";
import { EventCard } from "./cards/event-card.ts";
import { MoveCard } from "./cards/move-card.ts";
import { affectTarget } from "./commands/affect-target.ts";
import { aimMove } from "./commands/aim-move.ts";
import { approveMove } from "./commands/approve-move.ts";
import { chooseOptions } from "./commands/choose-options.ts";
import { dropModifier } from "./commands/drop-modifier.ts";
import { flipMark } from "./commands/flip-mark.ts";
import { judgeBreakOut } from "./commands/judge-break-out.ts";
import { makeMove } from "./commands/make-move.ts";
import { pronounceDead } from "./commands/pronounce-dead.ts";
import { takeNewName } from "./commands/take-new-name.ts";
import { takeTrauma } from "./commands/take-trauma.ts";
import { treatWound } from "./commands/treat-wound.ts";
import { MoveRoll } from "./dice/move-roll.ts";
import { attack, lieLow, roll } from "./dice/roll.ts";
import { MafiaCharacterModel } from "./models/character.ts";
import { MoveModel } from "./models/move.ts";
import { WeaponModel } from "./models/weapon.ts";
import { settings } from "./settings.ts";
import { MafiaCharacterSheet } from "./sheets/character-sheet.ts";
import { MoveSheet } from "./sheets/move-sheet.ts";
import { WeaponSheet } from "./sheets/weapon-sheet.ts";
import { statuses } from "./statuses.ts";

export const mafia = {
  id: "mafia",
  actors: {
    mafiaCharacter: {
      model: MafiaCharacterModel,
      sheet: MafiaCharacterSheet,
      linked: true,
      token: { bars: ["wounds", "heat", "xp"], values: ["bucks"] },
    },
  },
  items: {
    move: { model: MoveModel, sheet: MoveSheet },
    weapon: { model: WeaponModel, sheet: WeaponSheet },
  },
  cards: { mafiaMove: MoveCard, mafiaEvent: EventCard },
  rolls: [MoveRoll],
  requests: [
    makeMove,
    flipMark,
    chooseOptions,
    approveMove,
    aimMove,
    affectTarget,
    dropModifier,
    treatWound,
    takeTrauma,
    pronounceDead,
    judgeBreakOut,
    takeNewName,
  ],
  settings: Object.values(settings),
  statuses,
  api: { roll, attack, lieLow },
} satisfies Ruleset;
