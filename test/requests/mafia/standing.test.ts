import { expect, it } from "vitest";
import type { TableUser, Untyped } from "../../support/table.ts";
import {
  changeRespect,
  debtsKeptBy,
  describeFamily,
  given,
  gm,
  lou,
  party,
  player1,
  player2,
  rosa,
  stateOf,
  table,
  tony,
  words,
} from "./family.ts";

describeFamily("respect", () => {
  it("is lost on a player's own word, and restored only by the GM", async () => {
    await expect(changeRespect(player2, tony, "suspect")).toBeRefused("notYours", { name: "Tony" });
    const card = await changeRespect(player1, tony, "suspect", "Talked to the police");
    expect(await gm.text(card)).toContain("Talked to the police");
    expect(tony.system).toMatchObject({ respected: false, suspectSince: expect.any(Number) });
    expect([...tony.statuses]).toEqual(["suspect"]);
    await expect(changeRespect(gm, tony, "suspect")).toBeRefused("alreadySuspect", { name: "Tony" });

    await expect(changeRespect(player1, tony, "restore")).toBeRefused("gmOnly");
    await changeRespect(gm, tony, "restore");
    expect(tony.system).toMatchObject({ respected: true, suspectSince: null, status: "active" });
    await expect(changeRespect(gm, tony, "restore")).toBeRefused("notSuspect");
  });

  it("ends in exile only for a suspect, by the GM's word, which no player undoes", async () => {
    await expect(changeRespect(gm, tony, "exile")).toBeRefused("notSuspect", { name: "Tony" });
    await changeRespect(gm, tony, "suspect");
    const suspect = stateOf(tony);
    await expect(changeRespect(player1, tony, "exile")).toBeRefused("gmOnly");

    const card = await changeRespect(gm, tony, "exile");
    expect(tony.system.status).toBe("exiled");
    await expect(changeRespect(gm, tony, "restore")).toBeRefused("outOfGame");
    expect(await player1.buttons(card)).not.toContain("undo");
    await expect(player1.api.undo(card)).toBeRefused("undoOthersCard");
    await gm.api.undo(card);
    expect(stateOf(tony)).toEqual(suspect);
  });
});

describeFamily("a favour asked of a contact", () => {
  async function ask(user: TableUser, actor: string | null = lou.uuid) {
    const [contact] = await table.give(tony, { type: "contact", name: "Lou", system: { actor } });
    return user.send("mafia.askFavour", { contact: contact.uuid, wish: "A clean car" });
  }
  const reply = (user: TableUser, card: Untyped, answer: string) =>
    user.send("mafia.answerFavour", { card: card.uuid, answer });

  it("waits for the GM, and may cost a debt", async () => {
    const card = await ask(player1);
    const before = stateOf(tony);
    expect(gm.waiting()).toMatchObject([{ what: words("Contact.waiting", { name: "Lou", asker: "Tony" }) }]);
    expect(await player1.buttons(card)).not.toContain("answer");
    await expect(reply(player1, card, "free")).toBeRefused("gmOnly");

    await reply(gm, card, "forDebt");
    await expect(reply(gm, card, "forDebt")).toBeRefused("answered");
    expect(debtsKeptBy(tony)).toMatchObject([{ party: party(lou), role: "debtor", count: 1 }]);
    await gm.api.undo(card);
    expect(stateOf(tony)).toEqual(before);
  });

  it("is owed to a mere name if no NPC is called as the contact is", async () => {
    await gm.update(lou, { name: "Luigi" });
    await reply(gm, await ask(player1, null), "forDebt");
    expect(debtsKeptBy(tony)).toMatchObject([{ party: party("Lou"), count: 1 }]);
  });

  it.each(["free", "refused"])("costs nothing if it is %s", async (answer) => {
    const card = await ask(player1);
    const before = stateOf(tony);
    await reply(gm, card, answer);
    expect(await player1.text(card)).toContain(words(`Contact.State.${answer}`));
    expect([stateOf(tony), gm.waiting()]).toEqual([before, []]);
  });

  it("is asked only for one's own character, who is still in the game", async () => {
    await expect(ask(player2)).toBeRefused("notYours", { name: "Tony" });
    await given(tony, { status: "exiled" });
    await expect(ask(player1)).toBeRefused("outOfGame", { name: "Tony" });
  });

  it("cannot put a debt on someone else's character through a rewritten card", async () => {
    const card = await ask(player1);
    await player1.update(card, { "system.asker": party(rosa) });
    await expect(reply(gm, card, "forDebt")).toBeRefused("notYours", { name: "Rosa" });
  });
});
