import { expect, it } from "vitest";
import { betweenRequests, inTurn } from "../../../src/requests/queue.ts";

it("redraws once after a request, however often its writes ask, and again after the next", async () => {
  const done: string[] = [];
  const redraw = betweenRequests(() => done.push("redraw"));
  const request = async () => {
    for (const write of ["actor", "card"]) {
      redraw();
      await Promise.resolve();
      done.push(write);
    }
  };
  await inTurn(request);
  await inTurn(request);
  await inTurn(() => undefined);
  expect(done).toEqual(["actor", "card", "redraw", "actor", "card", "redraw"]);
});
