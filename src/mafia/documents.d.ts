import type { DebtCard } from "./cards/debt-card.ts";
import type { EventCard } from "./cards/event-card.ts";
import type { FavourCard } from "./cards/favour-card.ts";
import type { JobCard } from "./cards/job-card.ts";
import type { MoveCard } from "./cards/move-card.ts";
import type { RollCallCard } from "./cards/roll-call-card.ts";
import type { TransferCard } from "./cards/transfer-card.ts";
import type { MafiaCharacterModel } from "./models/character.ts";
import type { ContactModel } from "./models/contact.ts";
import type { MafiaCrewModel } from "./models/crew.ts";
import type { MoveModel } from "./models/move.ts";
import type { MafiaNpcModel } from "./models/npc.ts";
import type { PlaybookModel } from "./models/playbook.ts";
import type { WeaponModel } from "./models/weapon.ts";

declare global {
  namespace FateAndFamily {
    interface Actors {
      mafiaCharacter: typeof MafiaCharacterModel;
      mafiaNpc: typeof MafiaNpcModel;
      mafiaCrew: typeof MafiaCrewModel;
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
      mafiaRollCall: typeof RollCallCard;
    }
  }
}
