import { newQueue } from "../foundry/wait.ts";

/** The requests that this client carries out take turns here, and so does whatever should not run amid one. */
export const inTurn = newQueue();
