import { expect, it } from "vitest";
import type { TableUser, Untyped } from "../../support/table.ts";
import { describeFamily, gm, lou, player1, player2, rosa, tony, table } from "./family.ts";

function call(user: TableUser, ...called: Untyped[]) {
  const actors = called.map(({ uuid }) => uuid);
  return user.send("mafia.callForRoll", { actors, stat: "finesse", illegal: true, stakes: "The alarm" });
}

const answer = (user: TableUser, card: Untyped, actor: Untyped, state: "rolled" | "excused") =>
  user.send("mafia.answerCall", { card: card.uuid, actor: actor.uuid, state });
const awaited = () => [player1, player2].map((player) => player.waiting().length);

describeFamily("a call for a roll", () => {
  it("waits for each who was asked, until they roll or the GM lets them off", async () => {
    const card = await call(gm, tony, rosa, rosa);
    expect(await player1.text(card)).toContain("The alarm");
    expect(await player1.buttons(card)).toEqual(["answer", "copy"]);
    expect(awaited()).toEqual([1, 1]);

    await answer(player1, card, tony, "rolled");
    expect(awaited()).toEqual([0, 1]);
    await answer(gm, card, rosa, "excused");
    expect(awaited()).toEqual([0, 0]);
    expect(await player2.text(card)).toContain(table.t("FAF.Call.State.excused"));
  });

  it("is made by the GM, to at least one player character", async () => {
    await expect(call(player1, rosa)).toBeRefused("gmOnly");
    await expect(call(gm)).toBeRefused("nobody");
    await expect(call(gm, lou)).toBeRefused("wrongType", { name: "Lou" });
  });

  it("takes one answer from each who was asked, and from nobody else", async () => {
    const card = await call(gm, tony);
    await expect(answer(player2, card, tony, "rolled")).toBeRefused("notYours", { name: "Tony" });
    await expect(answer(player2, card, rosa, "rolled")).toBeRefused("answered");
    await expect(answer(player1, card, tony, "excused")).toBeRefused("gmOnly");
    await answer(player1, card, tony, "rolled");
    await expect(answer(player1, card, tony, "rolled")).toBeRefused("answered");
  });
});
