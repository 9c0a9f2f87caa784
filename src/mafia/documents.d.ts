import type { EventCard, FavourCard, JobCard, TransferCard } from "./data/cards.ts";
import type { MafiaCharacterModel } from "./data/character.ts";
import type { MafiaCrewModel } from "./data/crew.ts";
import type { DebtCard } from "./data/debt-card.ts";
import type { ContactModel, WeaponModel } from "./data/gear.ts";
import type { MafiaJobModel } from "./data/job.ts";
import type { MoveCard } from "./data/move-card.ts";
import type { MoveModel } from "./data/move.ts";
import type { MafiaNpcModel } from "./data/npc.ts";
import type { PlaybookModel } from "./data/playbook.ts";
import type { MafiaRollCallCard } from "./data/roll-call-card.ts";

declare global {
  namespace FateAndFamily {
    interface Actors {
      mafiaCharacter: typeof MafiaCharacterModel;
      mafiaNpc: typeof MafiaNpcModel;
      mafiaCrew: typeof MafiaCrewModel;
      mafiaScene: typeof MafiaJobModel;
    }

    interface Items {
      move: typeof MoveModel;
      contact: typeof ContactModel;
      weapon: typeof WeaponModel;
      playbook: typeof PlaybookModel;
    }

    interface Cards {
      mafiaMove: typeof MoveCard;
      mafiaEvent: typeof EventCard;
      mafiaTransfer: typeof TransferCard;
      mafiaDebt: typeof DebtCard;
      mafiaFavour: typeof FavourCard;
      mafiaJob: typeof JobCard;
      mafiaRollCall: typeof MafiaRollCallCard;
    }
  }
}
