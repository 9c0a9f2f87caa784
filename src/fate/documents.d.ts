import type { CompelCard } from "./cards/compel-card.ts";
import type { NoticeCard } from "./cards/notice-card.ts";
import type { RollCallCard } from "./cards/roll-call-card.ts";
import type { RollCard } from "./cards/roll-card.ts";
import type { SummaryCard } from "./cards/summary-card.ts";
import type { AspectModel } from "./models/aspect.ts";
import type { FateCharacterModel } from "./models/character.ts";
import type { ConsequenceModel } from "./models/consequence.ts";
import type { FateNpcModel } from "./models/npc.ts";
import type { FateSceneModel } from "./models/scene.ts";
import type { StuntModel } from "./models/stunt.ts";

declare global {
  namespace FateAndFamily {
    interface Actors {
      fateCharacter: typeof FateCharacterModel;
      fateNpc: typeof FateNpcModel;
      fateScene: typeof FateSceneModel;
    }

    interface Items {
      aspect: typeof AspectModel;
      consequence: typeof ConsequenceModel;
      stunt: typeof StuntModel;
    }

    interface Cards {
      fateRoll: typeof RollCard;
      fateNotice: typeof NoticeCard;
      fateCompel: typeof CompelCard;
      fateRollCall: typeof RollCallCard;
      fateSummary: typeof SummaryCard;
    }
  }
}
