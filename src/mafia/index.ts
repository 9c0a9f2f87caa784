import { clockView } from "../table/apps/clocks.ts";
import { ClockCard } from "../table/data/clock.ts";
import { episodeGames } from "../table/data/episodes.ts";
import type { Ruleset } from "../ui/ruleset.ts";
import { application } from "./apps/application.ts";
import { debtView } from "./apps/cards/debt.ts";
import { moveView } from "./apps/cards/move.ts";
import { eventView, favourView, jobView, rollCallView, transferView } from "./apps/cards/others.ts";
import { describe, offers, prepareOpening } from "./apps/compendium.ts";
import { presentTables } from "./apps/screens/panel.ts";
import { MafiaCharacterSheet } from "./apps/sheets/character.ts";
import { CrewSheet } from "./apps/sheets/crew.ts";
import { ContactSheet, WeaponSheet } from "./apps/sheets/gear.ts";
import { JobSheet } from "./apps/sheets/job.ts";
import { MoveSheet } from "./apps/sheets/move.ts";
import { MafiaNpcSheet } from "./apps/sheets/npc.ts";
import { PlaybookSheet } from "./apps/sheets/playbook.ts";
import { readCommand, shortcuts, use } from "./apps/shortcuts.ts";
import { statuses } from "./apps/statuses.ts";
import { MoveRoll } from "./data/attempt.ts";
import { EventCard, FavourCard, JobCard, TransferCard } from "./data/cards.ts";
import { MafiaCharacterModel } from "./data/character.ts";
import { MafiaCrewModel } from "./data/crew.ts";
import { DebtCard } from "./data/debt-card.ts";
import { ContactModel, WeaponModel } from "./data/gear.ts";
import { MafiaJobModel } from "./data/job.ts";
import { trackMentions } from "./data/mentions.ts";
import { MoveCard } from "./data/move-card.ts";
import { MoveModel } from "./data/move.ts";
import { MafiaNpcModel } from "./data/npc.ts";
import { isPerson } from "./data/people.ts";
import { PlaybookModel } from "./data/playbook.ts";
import { MafiaRollCallCard } from "./data/roll-call-card.ts";
import { settings } from "./data/settings.ts";
import { freeCopiesOfDebts, keepCrewsObservable, keepDebtsOfDeleted, shareNewItems } from "./hooks.ts";
import * as requests from "./requests/index.ts";
import { mafiaEpisodes } from "./requests/tables.ts";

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
    mafiaScene: { model: MafiaJobModel, sheet: JobSheet, linked: true },
    mafiaCrew: { model: MafiaCrewModel, sheet: CrewSheet, linked: true },
  },
  items: {
    move: { model: MoveModel, sheet: MoveSheet },
    weapon: { model: WeaponModel, sheet: WeaponSheet },
    contact: { model: ContactModel, sheet: ContactSheet },
    playbook: { model: PlaybookModel, sheet: PlaybookSheet },
  },
  cards: {
    mafiaClock: { model: ClockCard, view: clockView },
    mafiaMove: { model: MoveCard, view: moveView },
    mafiaEvent: { model: EventCard, view: eventView },
    mafiaTransfer: { model: TransferCard, view: transferView },
    mafiaDebt: { model: DebtCard, view: debtView },
    mafiaFavour: { model: FavourCard, view: favourView },
    mafiaJob: { model: JobCard, view: jobView },
    mafiaRollCall: { model: MafiaRollCallCard, view: rollCallView },
  },
  rolls: [MoveRoll],
  requests: Object.values(requests),
  settings: Object.values(settings),
  statuses,
  isOut: (actor) => isPerson(actor) && actor.system.status === "dead",
  screen: async () => (await import("./apps/screens/gm-screen.ts")).MafiaScreen.open(),
  screenIcon: "fa-user-secret",
  commandWords: ["move", "ход"],
  readCommand,
  shortcuts,
  use,
  describe,
  prepareOpening,
  application: { ...application, form: async () => (await import("./apps/draft-form.ts")).form },
  offers,
  importExport: async () => (await import("./import-export/index.ts")).forms,
  sampleRolls: async () => (await import("./self-check.ts")).sampleRolls(),
  init() {
    episodeGames.mafia = mafiaEpisodes;
    presentTables();
    trackMentions();
    keepCrewsObservable();
    keepDebtsOfDeleted();
    freeCopiesOfDebts();
    shareNewItems();
  },
} satisfies Ruleset;
