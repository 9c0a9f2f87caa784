import type { AspectModel, ConsequenceModel } from "./data/aspect.ts";
import type { CompelCard, NoticeCard, SummaryCard } from "./data/cards.ts";
import type { FateCharacterModel } from "./data/character.ts";
import type { ContestCard } from "./data/contest-card.ts";
import type { FateNpcModel } from "./data/npc.ts";
import type { FateRollCallCard } from "./data/roll-call-card.ts";
import type { RollCard } from "./data/roll-card.ts";
import type { FateSceneModel } from "./data/scene.ts";
import type { StuntModel } from "./data/stunt.ts";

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
      fateContest: typeof ContestCard;
      fateRollCall: typeof FateRollCallCard;
      fateSummary: typeof SummaryCard;
    }
  }
}
