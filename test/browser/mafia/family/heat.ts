import { expect, it } from "vitest";
import { Backstage } from "../../support/requests.ts";
import { booksOf, FACES } from "../clicks.ts";
import { callApi } from "../moves-api.ts";
import { stateOf, type Family } from "./cast.ts";

export function testHeat(family: Family) {
  const backstage = () => new Backstage(family.table, family.gm);
  const send = (name: string, payload: object) => backstage().send("gm", name, payload);
  const undo = (card: string) => send("undo", { card });
  const makeSafe = (card: string) => send("mafia.flipMark", { card, mark: "safe", value: true });
  const status = () => backstage().read(family.tony, "system.status");

  async function illegalMiss() {
    await family.gm.queueFaces(FACES.miss);
    const { card } = await callApi(family.gm, "roll", family.tony, { stat: "might", illegal: true });
    return `ChatMessage.${card}`;
  }

  it("keeps the arrest in step with the heat, in whatever order cards are flipped and undone", async () => {
    const { gm, tony } = family;
    await gm.update(tony, { "system.heat.value": 3 });
    for (const order of [
      ["undo earlier", "undo last"],
      ["flip earlier", "undo earlier", "undo last"],
      ["flip earlier", "undo last", "undo earlier"],
    ]) {
      const cards = { earlier: await illegalMiss(), last: await illegalMiss() };
      expect(await status()).toBe("arrested");
      for (const step of order) {
        await (step.startsWith("undo") ? undo : makeSafe)(step.endsWith("last") ? cards.last : cards.earlier);
        expect(await status(), `${step}, of ${order.join(", ")}`).toBe("active");
      }
      expect(await booksOf(gm, tony)).toMatchObject({ heat: 3, xp: 0 });
    }
  });

  it("holds a prisoner's heat while their exile or new name stands, and undoes each to the same cell", async () => {
    const { gm, tony: actor } = family;
    await gm.update(actor, { "system.heat.value": 3, "system.respected": false });
    const earlier = await illegalMiss();
    await illegalMiss();
    await gm.update(actor, { "system.brokenOut": true });
    const inCell = await stateOf(gm, actor);

    for (const [name, payload, key] of [
      ["mafia.changeRespect", { actor, step: "exile", reason: "" }, "FAF.Mafia.Respect.Title.exile"],
      ["mafia.takeNewName", { actor, name: "John" }, "FAF.Mafia.NewName.title"],
    ] as const) {
      const card = await send(name, payload);
      expect(await backstage().ask("gm", "undo", { card: earlier })).toMatchObject({
        reason: { key: "FAF.Refusal.undoBlocked", data: { cause: { key } } },
      });
      await undo(card);
      expect(await stateOf(gm, actor)).toEqual(inCell);
    }
  });
}
