import type { RollCall } from "./cards/roll-call.ts";
import type { Summary } from "./cards/summary.ts";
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
      fateRollCall: typeof RollCall;
      fateSummary: typeof Summary;
    }
  }
}
