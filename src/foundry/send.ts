import { sendersOf } from "./on-demand.ts";

export const send = sendersOf(() => import("./requests.ts"));
