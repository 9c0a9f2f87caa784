/** What a click does loads with the first click. Sheets and cards, which load at start, reach it through these. */
import { onDemand, sendersOf } from "../foundry/on-demand.ts";

export const send = sendersOf(() => import("./requests.ts"));
export const play = onDemand(() => import("./dice/roll.ts"));
export const money = onDemand(() => import("./commands/transfer-bucks.ts"));
export const { promptPlay } = onDemand(() => import("./dice/prompt.ts"));
