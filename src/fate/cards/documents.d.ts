import type { CompelCard } from "./compel-card.ts";
import type { NoticeCard } from "./notice-card.ts";
import type { RollCard } from "./roll-card.ts";

declare global {
  namespace FateAndFamily {
    interface Cards {
      fateRoll: typeof RollCard;
      fateNotice: typeof NoticeCard;
      fateCompel: typeof CompelCard;
    }
  }
}
