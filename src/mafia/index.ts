import type { Ruleset } from "../foundry/ruleset.ts";
import { DebtCard } from "./cards/debt-card.ts";
import { EventCard } from "./cards/event-card.ts";
import { FavourCard } from "./cards/favour-card.ts";
import { JobCard } from "./cards/job-card.ts";
import { MoveCard } from "./cards/move-card.ts";
import { RollCallCard } from "./cards/roll-call-card.ts";
import { TransferCard } from "./cards/transfer-card.ts";
import { MoveRoll } from "./dice/move-roll.ts";
import { keepDebtsOfDeleted } from "./family/bequests.ts";
import { trackMentions } from "./family/mentions.ts";
import { keepCrewsObservable } from "./family/observers.ts";
import { MafiaCharacterModel } from "./models/character.ts";
import { ContactModel } from "./models/contact.ts";
import { MafiaCrewModel } from "./models/crew.ts";
import { MoveModel } from "./models/move.ts";
import { MafiaNpcModel } from "./models/npc.ts";
import { PlaybookModel } from "./models/playbook.ts";
import { WeaponModel } from "./models/weapon.ts";
import { money, play } from "./on-demand.ts";
import { settings } from "./settings.ts";
import {
  ContactSheet,
  CrewSheet,
  MafiaCharacterSheet,
  MafiaNpcSheet,
  MoveSheet,
  PlaybookSheet,
  WeaponSheet,
} from "./sheets/index.ts";
import { statuses } from "./statuses.ts";

export const mafia = {
  id: "mafia",
  actors: {
    mafiaCharacter: {
      model: MafiaCharacterModel,
      sheet: MafiaCharacterSheet,
      linked: true,
      rolls: true,
      token: { bars: ["wounds", "heat", "xp"], values: ["bucks"] },
    },
    mafiaNpc: {
      model: MafiaNpcModel,
      sheet: MafiaNpcSheet,
      rolls: true,
      token: { bars: ["wounds"], values: ["bucks"] },
    },
    mafiaCrew: { model: MafiaCrewModel, sheet: CrewSheet, linked: true },
  },
  items: {
    move: { model: MoveModel, sheet: MoveSheet },
    weapon: { model: WeaponModel, sheet: WeaponSheet },
    contact: { model: ContactModel, sheet: ContactSheet },
    playbook: { model: PlaybookModel, sheet: PlaybookSheet },
  },
  cards: {
    mafiaMove: MoveCard,
    mafiaEvent: EventCard,
    mafiaTransfer: TransferCard,
    mafiaDebt: DebtCard,
    mafiaFavour: FavourCard,
    mafiaJob: JobCard,
    mafiaRollCall: RollCallCard,
  },
  rolls: [MoveRoll],
  requests: () => import("./requests.ts"),
  settings: Object.values(settings),
  statuses,
  api: { roll: play.roll, attack: play.attack, lieLow: play.lieLow, transfer: money.transfer },
  screen: async () => (await import("./screens/gm-screen.ts")).MafiaScreen.open(),
  transfer: async () => (await import("./transfer/index.ts")).transfer,
  commandWords: ["move", "ход"],
  habits: async () => (await import("./habits.ts")).habits,
  rollTrials: async () => (await import("./roll-trials.ts")).rollTrials(),
  init() {
    trackMentions();
    keepCrewsObservable();
    keepDebtsOfDeleted();
  },
} satisfies Ruleset;
