/** What a click does loads with the first click. Sheets and cards, which load at start, reach it through these. */
import { onDemand, sendersOf } from "../foundry/on-demand.ts";

export const send = sendersOf(() => import("./requests.ts"));
export const play = onDemand(() => import("./actions.ts"));
export const stage = onDemand(() => import("./commands/stage.ts"));
export const endings = onDemand(() => import("./commands/end.ts"));
