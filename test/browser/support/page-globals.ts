import type { Document } from "../../host/core/documents/document.ts";
import type { game } from "../../host/core/game.ts";
import type { HostControls } from "../../host/shared/controls.ts";

declare global {
  const host: HostControls;
}

/** The page's globals as the host types them, for documents of any kind that are named by a UUID. */
export interface PageGlobals {
  game: typeof game;
  Actor: typeof Document;
  fromUuid: (uuid: string) => Promise<Document | null>;
}
