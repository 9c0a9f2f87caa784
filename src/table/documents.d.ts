import type { CampaignModel } from "./data/campaign.ts";
import type { ClockCard, ClockModel } from "./data/clock.ts";
import type { EpisodeModel } from "./data/episode.ts";

declare global {
  namespace FateAndFamily {
    interface Actors {
      episode: typeof EpisodeModel;
      campaign: typeof CampaignModel;
    }

    interface Items {
      clock: typeof ClockModel;
    }

    interface Cards {
      fateClock: typeof ClockCard;
      mafiaClock: typeof ClockCard;
    }
  }
}
