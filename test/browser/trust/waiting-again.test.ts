import { beforeAll, describe, expect, it } from "vitest";
import { mafiaMove } from "../support/showcase/mafia-play.ts";
import { openTable, type Seat, type Table } from "../support/table.ts";
import { Director } from "./scripted/director.ts";

/** A card that waits for player 1, what stops it from waiting, and what makes it wait again. Neither writes to it. */
interface Case {
  card: string;
  stop: () => Promise<string>;
  /** By default, undoing the card that `stop` gives. */
  resume?: () => Promise<unknown>;
}

describe("a card whose waiting depends on other documents", () => {
  let table: Table;
  let player: Seat;
  let director: Director;
  let texts = 0;

  const byGm = (name: string, payload: object) => director.send("gm", name, payload);
  const mine = async (type: string, system = {}) =>
    (await director.actor(type, "Mine", system, "player1")).uuid;
  const advance = (actor: string) => () =>
    byGm("mafia.takeAdvance", { actor, choice: { kind: "stat", stat: "might" } });
  const callFor = (actor: string) =>
    byGm("mafia.callForRoll", { actors: [actor], stat: "wits", illegal: false, stakes: "" });
  const move =
    (actor: string, to: string | null, game = "mafia") =>
    () =>
      byGm("episode.move", { game, actors: [actor], to });

  async function shown(card: string) {
    await table.quiet();
    const steps = `#chat [data-message-id="${card.split(".")[1]}"] .faf-card button:enabled`;
    return {
      listed: await player.page.locator(`.faf-waiting [data-card="${card}"]`).count(),
      buttons: await player.page.locator(steps).allTextContents(),
    };
  }

  const CASES: Record<string, () => Promise<Case>> = {
    async "an advance from a move"() {
      const actor = await mine("mafiaCharacter", { xp: { value: 4 }, stats: { wits: 0 } });
      const miss = await mafiaMove(director, actor, { faces: [1, 2] });
      return { card: await director.send("player1", "mafia.makeMove", miss), stop: advance(actor) };
    },

    async "an advance from a job"() {
      const actor = await mine("mafiaCharacter", { xp: { value: 4 } });
      return { card: await byGm("mafia.rewardJob", { actors: [actor], job: "" }), stop: advance(actor) };
    },

    async "a call for someone who leaves the table"() {
      const actor = await mine("mafiaCharacter");
      const episode = await director.episode("mafia", []);
      return { card: await callFor(actor), stop: move(actor, episode), resume: move(actor, null) };
    },

    async "a call for someone who starts an episode"() {
      const actor = await mine("mafiaCharacter");
      const stop = () => director.episode("mafia", [{ uuid: actor, name: "" }]);
      return { card: await callFor(actor), stop, resume: move(actor, null) };
    },

    async "a contest with someone who leaves the table"() {
      const [actor, foe] = [await mine("fateCharacter"), await director.actor("fateNpc", "Foe")];
      const [episode, lanes] = [await director.episode("fate", []), [{ actor }, { actor: foe.uuid }]];
      const card = await byGm("fate.startContest", { kind: "contest", title: "", lanes });
      return { card, stop: move(actor, episode, "fate"), resume: move(actor, null, "fate") };
    },

    async "an attack on someone who concedes"() {
      const [actor, foe] = [await mine("fateCharacter"), await director.actor("fateNpc", "Foe")];
      const attack = {
        actor: foe.uuid,
        target: actor,
        action: "attack",
        approach: "quick",
        visibility: "public",
      };
      const card = await byGm("fate.roll", { ...attack, dice: await director.dice([0, 0, 0, 0]) });
      return { card, stop: () => byGm("fate.concede", { actor }) };
    },

    async "a shot at someone who dies"() {
      const actor = await mine("mafiaCharacter", { wounds: { value: 3, max: 3 } });
      const cop = await director.actor("mafiaNpc", "Cop", { stats: { might: 0 } });
      const item = await director.give(cop.uuid, "weapon", "A gun", { rating: 0, power: 1 });
      const shot = await mafiaMove(director, cop.uuid, { kind: "fight", item, target: actor });
      return { card: await byGm("mafia.makeMove", shot), stop: () => byGm("mafia.pronounceDead", { actor }) };
    },
  };

  beforeAll(async () => {
    table = await openTable({ generation: 14, lang: "en" });
    director = new Director(table, await table.join("gm"), { text: (words) => `${words} ${++texts}` });
    player = await table.join("player1");
  });

  it.each(Object.keys(CASES))("leaves the list and comes back: %s", async (name) => {
    const { card, stop, resume } = await CASES[name]!();
    const waiting = await shown(card);
    expect(waiting.listed).toBe(1);
    for (const reloads of [false, true]) {
      const stopping = await stop();
      const stopped = await shown(card);
      expect(stopped.listed).toBe(0);
      expect(stopped.buttons).not.toEqual(waiting.buttons);
      if (reloads) await player.reload();
      await (resume?.() ?? byGm("undo", { card: stopping }));
      expect(await shown(card), reloads ? "after a reload" : "with no reload").toEqual(waiting);
    }
  });
});
