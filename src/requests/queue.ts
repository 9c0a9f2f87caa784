import { newQueue } from "../lib/async.ts";

/** The requests that this client carries out take turns here. */
export const inTurn = newQueue();

/** Gives a function that redraws once the request in hand has ended, however often its writes have called for it. */
export function betweenRequests(redraw: () => unknown): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    void inTurn(() => {
      isDue = false;
      void redraw();
    });
  };
}
